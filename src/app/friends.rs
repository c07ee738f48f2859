//! Games with friends, and the links that they send.

use battleship_core::Side;
use battleship_live::Rematch;
use battleship_profile::{
    formats::link::Link,
    game::{
        race::RaceResult,
        session::{Action, LiveAction, Slot, shown::Overview},
    },
    id::Id,
    progress::series::Series,
    store::{Key, Known},
};
use leptos::prelude::*;

use super::App;
use crate::platform::notifications;

impl App {
    /// The unfinished games besides the one under Continue. Subscribes.
    pub fn open_games(&self) -> Vec<(Key, Overview)> {
        self.changes.track_games();
        self.store.open_games()
    }

    pub fn discard_game(&self, key: Key) {
        self.store.discard(key);
    }

    /// The score of the two who are named for Pass & Play, once they have one. Subscribes.
    pub fn running_series(&self) -> Option<Series> {
        self.store.series_between(&self.settings.get().names).filter(|it| it.games() > 0)
    }

    pub fn recognise(&self, link: &Link) -> Option<Known> {
        self.store.recognise(link)
    }

    pub fn side_in_race(&self, result: &RaceResult) -> Option<Side> {
        self.store.side_in_race(result)
    }

    pub fn note_race_sent(&self, id: Id) {
        self.store.note_race_sent(id);
    }

    /// Closes the offer of a rematch in that game, if the friend has declined it.
    pub fn see_refusal(&self, game: Id) {
        let stored = self.store.session(Slot::Live(game)).and_then(|it| it.live_view());
        if stored.is_some_and(|it| it.rematch == Rematch::Declined) {
            self.act_on(Slot::Live(game), Action::Live(LiveAction::WithdrawRematch));
        }
    }

    /// Subscribes to every write of the settings, since a refusal by the browser changes none.
    pub fn is_notifying(&self) -> bool {
        self.changes.settings.track();
        self.settings.read().notifies && notifications::are_allowed()
    }
}
