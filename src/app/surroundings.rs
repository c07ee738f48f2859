//! What the store runs on in a browser, and the signals through which it is heard.

use battleship_core::{Fleet, Setup};
use battleship_profile::{
    date::Date,
    game::session::Slot,
    id::Id,
    store::{Key, Surroundings, notice::Notice},
};
use leptos::prelude::*;

use crate::platform::{clock, random, storage};

/// Each is notified when a document of its kind may have changed.
#[derive(Clone, Copy, Default)]
pub struct Changes {
    pub settings: Trigger,
    pub live_games: Trigger,
    pub other_games: Trigger,
    /// The record, the puzzles and all the rest.
    pub progress: Trigger,
}

impl Changes {
    pub fn of(self, key: Key) -> Trigger {
        match key {
            Key::Settings => self.settings,
            Key::Save(Slot::Live(_)) => self.live_games,
            Key::Save(_) | Key::SetAside(_) => self.other_games,
            _ => self.progress,
        }
    }

    pub fn track_games(self) {
        self.live_games.track();
        self.other_games.track();
    }

    pub fn track_all(self) {
        self.track_games();
        self.progress.track();
    }

    pub fn notify_all(self) {
        let Self { settings, live_games, other_games, progress } = self;
        [settings, live_games, other_games, progress].iter().for_each(Trigger::notify);
    }
}

/// The notices on screen, each at most once.
#[derive(Clone, Copy, Default)]
pub struct Notices(RwSignal<Vec<Notice>>);

impl Notices {
    pub fn all(self) -> Vec<Notice> {
        self.0.get()
    }

    pub fn tell(self, notice: Notice) {
        if !self.0.read_untracked().contains(&notice) {
            self.0.write().push(notice);
        }
    }

    pub fn withdraw(self, notice: Notice) {
        if self.0.read_untracked().contains(&notice) {
            self.0.write().retain(|&other| other != notice);
        }
    }
}

pub struct Browser {
    pub changes: Changes,
    pub notices: Notices,
}

impl Surroundings for Browser {
    fn now(&self) -> u32 {
        clock::now()
    }

    fn today(&self) -> Date {
        clock::today()
    }

    fn new_id(&self) -> Id {
        random::id()
    }

    fn secret(&self) -> [u8; 32] {
        random::secret()
    }

    fn random_fleet(&self, setup: Setup) -> Fleet {
        random::fleet(setup)
    }

    fn ask_to_persist(&self) {
        storage::ask_to_persist();
    }

    fn changed(&self, key: Key) {
        // Nothing follows these, and they change at every aim.
        if key != Key::Bookmarks {
            self.changes.of(key).notify();
        }
    }

    fn tell(&self, notice: Notice) {
        self.notices.tell(notice);
    }
}
