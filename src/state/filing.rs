//! Gets finished games into the record, whatever other tabs write and however full storage is.
//!
//! Tabs have no lock, so one may write the record over another's. Filing therefore puts in every
//! finished game that it can find and the record lacks, and runs again when storage has changed.

use leptos::{prelude::*, task::spawn_local};

use super::{App, Key, reading};
use crate::{
    model::{
        daily::Dailies, honours::Honours, logbook::Logbook, memory::Memory, profile, retention,
        session::Session, stored,
    },
    platform::{clock, random, storage},
};

/// Holds, in this tab, the saves that could not be filed, one a line.
const UNFILED: &str = "unfiled";

pub struct Ended {
    session: Session,
    time: u32,
}

impl App {
    /// Does what follows the last shot of a game.
    pub(super) fn close(&'static self, session: &Session) {
        let settings = self.settings_now();
        if let Some(finished) = session
            .finished()
            .filter(|_| session.info().is_remembered && settings.admiral_remembers)
        {
            let key = Key::Memory(finished.battle().setup());
            self.store.update(key, |memory: &mut Memory| memory.learn(session.id, &finished));
        }
        if settings.tips {
            self.change_settings(|settings| settings.tips = false);
        }
        self.keep_for_filing(session.clone());
    }

    /// Holds on to a finished game, so that another may take its slot.
    pub(super) fn keep_for_filing(&'static self, session: Session) {
        self.ended.update_value(|ended| {
            // One that has outlasted a whole game in the record is past any race.
            ended.retain(|old| !old.session.filed && old.session.id != session.id);
            ended.push(Ended { session, time: clock::now() });
        });
        self.note_unfiled();
        self.file_games();
    }

    /// Takes up what an earlier page left unfiled.
    pub(super) fn resume_filing(&'static self) {
        let lines = storage::read_in_tab(UNFILED).unwrap_or_default();
        lines
            .lines()
            .filter_map(|line| reading::reader()?(line).ok())
            .for_each(|session| self.keep_for_filing(session));
        // The first release kept a record, but no honours.
        if self.store.has(Key::Record) && !self.store.has(Key::Honours) {
            self.file_games();
        }
    }

    pub(super) fn check_filing(&'static self) {
        if !self.ended.read_value().is_empty() {
            self.file_games();
        }
    }

    pub fn file_games(&'static self) {
        spawn_local(async { Self::prepare_filing().await(self) });
    }

    /// Files whatever has yet to be filed, and gives the record.
    pub fn file_and_read_record(&self) -> Logbook {
        file(self)
    }

    /// Fetches the code that files a game, which is no part of a first shot.
    pub async fn prepare_filing() -> fn(&Self) {
        reading::prepare().await;
        filing().await
    }

    fn note_unfiled(&self) {
        let ended = self.ended.read_value();
        let unfiled =
            ended.iter().filter(|it| !it.session.filed).map(|it| stored::encode(&it.session));
        storage::write_in_tab(UNFILED, Some(&unfiled.collect::<Vec<_>>().join("\n")));
    }
}

pub(super) fn has_unfiled() -> bool {
    storage::read_in_tab(UNFILED).is_some_and(|lines| !lines.is_empty())
}

#[leptos::lazy]
fn filing() -> fn(&App) {
    |app| drop(file(app))
}

fn file(app: &App) -> Logbook {
    let store = app.store;
    let (old_record, old_dailies): (Logbook, Dailies) =
        (store.load_or_default(Key::Record), store.load_or_default(Key::Dailies));
    let (mut record, mut dailies) = (old_record.clone(), old_dailies.clone());
    let saves = store.saves();
    let device = random::id();
    for Ended { session, time } in app.ended.read_value().iter() {
        profile::file(session, *time, device, &mut record, &mut dailies);
    }
    for (_, session) in &saves {
        if !retention::has_outlived_entry(session, &record) {
            profile::file(session, clock::now(), device, &mut record, &mut dailies);
        }
    }
    if record != old_record {
        // Firefox asks the player, so wait until there is something to lose, and ask once.
        if old_record.games().is_empty() {
            storage::ask_to_persist();
        }
        store.save(Key::Record, &record);
    }
    if dailies != old_dailies {
        store.save(Key::Dailies, &dailies);
    }
    let is_honoured = honour(app, &record, &dailies);

    storage::flush();
    if ![Key::Record, Key::Dailies].iter().any(|key| storage::is_in_memory(&key.to_string())) {
        mark_filed(app, &record);
    }
    if record != old_record || dailies != old_dailies || is_honoured {
        store.touch();
    }
    record
}

/// Says whether the honours changed.
fn honour(app: &App, record: &Logbook, dailies: &Dailies) -> bool {
    let old: Honours = app.store.load_or_default(Key::Honours);
    let mut honours = old.clone();
    honours.catch_up(record, dailies);
    // Another tab may have written over what these earned, or a par may have come since.
    for entry in app.ended.read_value().iter().filter_map(|it| record.entry(it.session.id)) {
        honours.read(entry, dailies);
    }
    honours.read_streak(untrack(|| app.streak()).days(clock::today()), clock::now());
    if honours != old {
        app.store.save(Key::Honours, &honours);
    }
    honours != old
}

fn mark_filed(app: &App, record: &Logbook) {
    // Read afresh, since another tab may have played on while the record was being worked out.
    let mut saves = app.store.saves();
    for (key, session) in &mut saves {
        if session.is_over() && !session.filed && record.entry(session.id).is_some() {
            session.filed = true;
            app.store.save(*key, session);
        }
    }
    app.ended.update_value(|ended| ended.iter_mut().for_each(|it| it.session.filed = true));
    app.note_unfiled();
    app.catch_up();

    let saves: Vec<_> = saves.into_iter().map(|(_, session)| session).collect();
    for slot in retention::spent(&saves, clock::today(), record) {
        app.store.remove(Key::Save(slot));
    }
}
