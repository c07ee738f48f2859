//! Patrol.

use battleship_patrol::{Boat, Challenge, Logbook, Orders, Rank};
use battleship_profile::{
    id::Id,
    progress::patrols::{PatrolAction, PatrolSave, PatrolStanding, PatrolSummary},
    route::{PatrolPage, Route},
};
use leptos::prelude::*;

use super::App;

impl App {
    pub fn logbook(&self) -> Logbook {
        self.changes.progress.track();
        self.store.logbook()
    }

    /// This and [`App::patrols_under_way`] are light enough for the first download.
    pub fn patrol_summary(&self) -> PatrolSummary {
        self.changes.progress.track();
        self.store.patrol_summary()
    }

    pub fn patrols_under_way(&self) -> Vec<PatrolStanding> {
        self.changes.progress.track();
        self.store.patrols_under_way()
    }

    pub fn patrols(&self) -> Vec<PatrolSave> {
        self.changes.progress.track();
        self.store.patrols()
    }

    /// Enters whatever was done while storage had no room for the logbook.
    pub fn settle_patrols(&self) {
        self.store.settle_patrols();
    }

    /// `None` if this browser does not hold it. If storage is cleared later, it stays as it was.
    pub fn open_patrol(&'static self, id: Id) -> Option<Memo<PatrolSave>> {
        let first = self.store.patrol(id)?;
        Some(Memo::new(move |last: Option<&PatrolSave>| {
            self.changes.progress.track();
            self.store.patrol(id).unwrap_or_else(|| last.unwrap_or(&first).clone())
        }))
    }

    pub fn act_on_patrol(&self, seen: &PatrolSave, action: PatrolAction) {
        self.store.act_on_patrol(seen, action);
    }

    /// Begins a patrol on new seas, and goes to it.
    pub fn set_sail(&self, boat: Boat, rank: Rank) {
        self.go(Route::Patrol(PatrolPage::Sailing(self.store.set_sail(boat, rank))));
    }

    /// Goes to the patrol that is under way on those seas, or else to a new one.
    pub fn sail_under(&self, orders: Orders, rival: Option<Challenge>) {
        self.go(Route::Patrol(PatrolPage::Sailing(self.store.sail_under(orders, rival))));
    }
}
