//! What finished games have come to.

use battleship_profile::{
    progress::{achievements::Achievements, daily::Dailies, player_record::PlayerRecord},
    store::Key,
};

use super::App;

impl App {
    pub fn record(&self) -> PlayerRecord {
        self.watch(Key::Record)
    }

    /// Files each game that has ended, and gives the record.
    pub fn file_games(&self) -> PlayerRecord {
        self.store.archive()
    }

    pub fn achievements(&self) -> Achievements {
        self.watch(Key::Achievements)
    }

    pub fn dailies(&self) -> Dailies {
        self.watch(Key::Dailies)
    }
}
