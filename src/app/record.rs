//! What the player has done: the record, its backup, and what Admiral remembers of it.

use battleship_profile::{
    formats::export::ImportError,
    game::{finished::Finished, memory::Memory},
    progress::player_record::PlayerRecord,
    store::{Key, merging::Merged},
};
use leptos::prelude::*;

use super::App;

impl App {
    /// Enters every game that has ended, and gives the record as it then is.
    pub fn update_record(&self) -> PlayerRecord {
        self.store.archive()
    }

    pub fn player_record(&self) -> PlayerRecord {
        self.watch(Key::Record)
    }

    /// Whether the game shows a fleet that this player may have yet to hunt.
    pub fn could_spoil_a_duel(&self, finished: &Finished) -> bool {
        self.store.could_spoil_a_duel(finished)
    }

    pub fn export(&self) -> String {
        self.store.export()
    }

    pub fn import(&self, text: &str) -> Result<Merged, ImportError> {
        self.store.import(text)
    }

    /// How many games Admiral remembers, under all rules together.
    pub fn games_remembered(&self) -> usize {
        self.changes.progress.track();
        let games = |setup| self.watch::<Memory>(Key::Memory(setup)).habits.all().len();
        self.store.remembered_setups().into_iter().map(games).sum()
    }

    pub fn clear_admirals_memory(&self) {
        for setup in self.store.remembered_setups() {
            self.store.remove(Key::Memory(setup));
        }
    }
}
