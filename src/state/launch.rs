//! Starts games, and finds the one that an address leads to.

use battleship_core::{Rules, Side};
use battleship_engine::Level;
use leptos::prelude::*;

use super::{App, Key, Notice};
use crate::{
    model::{
        daily::{Dailies, Daily},
        id::Id,
        occasion::{Occasion, Series, Slot},
        seat::Computer,
        session::{Session, shown::Overview},
        stored,
    },
    platform::{clock, random, storage},
    route::Route,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Positions {
    Same,
    New,
}

impl App {
    /// The game against the computer or of Pass & Play, if there is one to continue.
    pub fn game_in_progress(&self) -> Option<Overview> {
        self.load(Slot::Current).filter(Session::is_open).as_ref().map(Session::overview)
    }

    /// The other games that the player may yet want, each with its key.
    pub fn open_games(&self) -> Vec<(Key, Overview)> {
        let saves = self.store.saves().into_iter();
        let open =
            saves.filter(|(key, session)| *key != Key::Save(Slot::Current) && session.is_open());
        open.map(|(key, session)| (key, session.overview())).collect()
    }

    /// Replaces any game in progress.
    pub fn start_against(&'static self, rules: Rules, level: Level) {
        self.begin(self.against_computer(rules, level));
    }

    /// The running score of the two players named in the settings, if they played last.
    pub fn running_series(&self) -> Option<Series> {
        self.load(Slot::Current)?.series_for(&self.settings.read().names)
    }

    /// Replaces any game in progress.
    pub fn start_pass_and_play(&'static self, rules: Rules, series: Series) {
        self.begin(Session::pass_and_play(random::id(), rules, self.settings_now().names, series));
        // Whoever set the game up deploys first. A rematch has both looking, so it gets the curtain.
        self.viewer.set(Some(Side::One));
    }

    pub fn start_duel(&'static self, rules: Rules) {
        self.drop_drafts();
        self.begin(Session::invitation(random::id(), rules, false, Some(clock::today())));
    }

    /// Follows a finished game with another against the same opponent.
    pub fn rematch(&'static self, positions: Positions) {
        let Some(last) = self.session_if_current() else { return };
        let Some(finished) = last.finished() else { return };
        let rules = last.info().rules;
        let next = match (last.occasion(), last.computer()) {
            (_, Some(computer)) => self.against_computer(rules, computer.level),
            (Occasion::Series(series), _) => {
                let series = series.after(finished.outcome().winner);
                Session::pass_and_play(random::id(), rules, finished.names, series)
            }
            (Occasion::Live { .. }, _) => return self.rematch_live(last),
            _ => return self.start_duel(rules),
        };
        self.begin(if positions == Positions::Same { next.with_positions_of(&last) } else { next });
    }

    /// The session that the route leads to, made and saved if this is its first visit.
    pub(super) fn session_at(&'static self, route: &Route) -> Option<Session> {
        match route {
            Route::Play => self.load(Slot::Current),
            Route::Resume(id) => self.bring_back(*id),
            Route::Duel(id) => self.load(Slot::Duel(*id)),
            Route::Daily(mode, date) => {
                self.daily(Daily { mode: *mode, date: date.unwrap_or_else(clock::today) })
            }
            Route::Live(id) => self.load(Slot::Live(*id)),
            _ => None,
        }
    }

    fn against_computer(&self, rules: Rules, level: Level) -> Session {
        let remembers = level == Level::Admiral && self.settings_now().admiral_remembers;
        let memory = remembers.then(|| self.store.load_or_default(Key::Memory(rules.setup())));
        Session::against_computer(
            random::id(),
            rules,
            Computer { level, seed: random::seed() as u32, memory },
        )
    }

    pub(super) fn drop_drafts(&self) {
        let drafts = self.store.saves().into_iter().filter(|(_, session)| session.is_draft());
        drafts.for_each(|(key, _)| self.store.remove(key));
    }

    pub(super) fn begin(&'static self, session: Session) {
        self.vacate(session.slot());
        let route = Route::to(self.create(session).slot());
        self.go(route);
    }

    /// Changes places with the game in progress.
    fn bring_back(&'static self, id: Id) -> Option<Session> {
        let Some(session) = self.store.load(Key::SetAside(id)) else {
            return self.load(Slot::Current).filter(|current| current.id == id);
        };
        let displaced = self.vacate(Slot::Current).filter(|it| it.is_open() && !it.is_untouched());
        let change = |key: Key, save: Option<&Session>| (key.to_string(), save.map(stored::encode));
        let mut swap =
            vec![change(Key::SetAside(id), None), change(Key::Save(Slot::Current), Some(&session))];
        swap.extend(displaced.map(|it| change(Key::SetAside(it.id), Some(&it))));
        // Half of a swap would lose one of the two.
        storage::write_all(&swap).inspect_err(|_| self.store.tell(Notice::NotSaving)).ok()?;
        Some(session)
    }

    /// Gives what the slot holds. Reading it also sets aside a damaged save and protects a newer one.
    fn vacate(&'static self, slot: Slot) -> Option<Session> {
        let last = self.load(slot)?;
        if last.is_over() && !last.is_archived {
            self.keep_for_filing(last.clone());
        }
        Some(last)
    }

    fn daily(&self, daily: Daily) -> Option<Session> {
        self.load(Slot::Daily(daily)).or_else(|| {
            let tried =
                self.store.load_or_default::<Dailies>(Key::Dailies).attempt(daily).is_some();
            let today = clock::today();
            (daily.date <= today && !tried)
                .then(|| self.create(Session::daily_opened_on(today, daily)))
        })
    }

    pub(super) fn load(&self, slot: Slot) -> Option<Session> {
        self.store.load(Key::Save(slot))
    }

    pub(super) fn create(&self, session: Session) -> Session {
        let session = session.dealt(&mut random::fleet);
        self.store.save(Key::Save(session.slot()), &session);
        session
    }
}
