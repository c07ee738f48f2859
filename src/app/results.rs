//! What finished games have come to.

use battleship_live::Rematch;
use battleship_profile::{
    game::session::{Action, LiveAction, Slot},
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

    pub fn export(&self) -> String {
        self.store.export()
    }

    /// Withdraws the offer of a rematch in that game, if the friend has declined it.
    pub fn drop_declined_rematch(&self, slot: Slot) {
        let game = self.store.session(slot).and_then(|it| it.live_view());
        if game.is_some_and(|it| it.rematch == Rematch::Declined) {
            self.act_on(slot, Action::Live(LiveAction::WithdrawRematch));
        }
    }
}
