//! The modes that have no other side: the Voyage's missions, and puzzles.

use battleship_profile::{
    play::{SoloAction, aim::Aim},
    progress::{
        puzzles::{Puzzles, Which},
        voyage::{MissionSave, Voyage},
    },
    route::Route,
    store::{Key, PuzzleTry, UnderWay},
};
use battleship_voyage::{Attempt, Mission};
use leptos::prelude::*;

use super::App;
use crate::platform::page;

impl App {
    pub fn voyage(&self) -> Voyage {
        self.watch(Key::Voyage)
    }

    /// The latest try at the mission, which is begun if there is none. `None` if it is not open.
    pub fn open_mission(&'static self, mission: Mission) -> Option<Memo<MissionSave>> {
        let first = self.store.open_mission(mission)?;
        // If storage is cleared, the try stays as it was.
        Some(Memo::new(move |last: Option<&MissionSave>| {
            self.changes.progress.track();
            self.store.saved_mission(mission).unwrap_or_else(|| last.unwrap_or(&first).clone())
        }))
    }

    pub fn act_on_mission(&self, seen: &MissionSave, action: SoloAction) {
        self.store.act_on_mission(seen, action);
    }

    /// Goes to the try that is under way at that mission, or else to a new one.
    pub fn start_mission(&self, mission: Mission) {
        self.store.try_again(mission);
        self.go(Route::Mission(mission));
    }

    /// The same for a duel alone.
    pub fn start_voyage_duel(&self, duel: Mission) {
        self.store.try_duel_again(duel);
        self.go(Route::Mission(duel));
    }

    /// Drops the try that is under way, and begins another.
    pub fn restart_mission(&self, mission: Mission) {
        self.store.restart_mission(mission);
        self.go(Route::Mission(mission));
    }

    pub fn see_mission_result(&self, mission: Mission) {
        self.store.see_mission_result(mission);
    }

    /// Counts each try that ended while storage had no room for its result.
    pub fn settle_missions(&self) {
        self.store.settle_missions();
    }

    pub fn missions_under_way(&self) -> Vec<Mission> {
        self.changes.track_all();
        self.store.missions_under_way()
    }

    /// The mission from which the player came to this screen, if they did.
    pub fn mission_just_left(&self) -> Option<Mission> {
        if let Route::Mission(mission) = self.came_from.get_value() { Some(mission) } else { None }
    }

    pub fn best_win(&self, mission: Mission) -> Option<Attempt> {
        self.store.best_win(mission)
    }

    pub fn puzzles(&self) -> Puzzles {
        self.watch(Key::Puzzles)
    }

    /// The latest try at the puzzle.
    pub fn open_puzzle(&'static self, which: Which) -> Memo<PuzzleTry> {
        self.store.open_puzzle(which);
        Memo::new(move |last: Option<&PuzzleTry>| {
            self.changes.progress.track();
            self.store.puzzle(which, last.is_some_and(|it| !it.progress.is_late))
        })
    }

    pub fn act_on_puzzle(&self, seen: &PuzzleTry, action: SoloAction) {
        self.store.act_on_puzzle(seen, action);
        // With its date in the address, a puzzle under way survives a reload after midnight.
        page::replace_fragment(&Route::to_puzzle(seen.which).to_string());
    }

    pub fn retry_puzzle(&self, which: Which) {
        self.store.retry_puzzle(which);
    }

    pub fn practise_on(&self) {
        self.store.practise_on();
    }

    /// All that the player plays alone or at this device, with the latest first.
    pub fn under_way(&self) -> Vec<UnderWay> {
        self.changes.track_all();
        self.store.under_way()
    }

    pub fn aim(&self, owner: &str) -> Aim {
        self.store.aim(owner)
    }

    pub fn keep_aim(&self, owner: &str, aim: Aim) {
        self.store.keep_aim(owner, aim);
    }
}
