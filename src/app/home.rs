//! What Home tells of the player's games.

use battleship_profile::{
    game::session::shown::Overview,
    store::{Key, UnderWay},
};
use leptos::prelude::*;

use super::App;

impl App {
    /// The game that Play would replace.
    pub fn game_in_progress(&self) -> Option<Overview> {
        self.changes.other_games.track();
        self.store.game_in_progress()
    }

    /// A result that was never seen, or else whatever was last under way.
    pub fn to_continue(&self) -> Option<UnderWay> {
        let latest = self.under_way().into_iter().next();
        self.store.unseen_result().map(|game| UnderWay::Game(Box::new(game))).or(latest)
    }

    /// The open games with friends who are elsewhere, with those that wait for the player first.
    pub fn games_with_friends(&self) -> Vec<Overview> {
        let open = self.open_games().into_iter().map(|(_, game)| game);
        open.filter(|game| game.slot.is_remote()).collect()
    }

    /// A game in which a friend has news for the player, or waits for a link.
    pub fn friend_to_answer(&self) -> Option<Overview> {
        let is_unsent = |game: &Overview| game.is_unsent && game.battle.is_some();
        let live = self.friends_waiting.read().first().cloned();
        live.or_else(|| self.games_with_friends().into_iter().find(is_unsent))
    }

    pub fn has_progress(&self) -> bool {
        [Key::Record, Key::Voyage, Key::Logbook, Key::Puzzles]
            .into_iter()
            .any(|key| self.store.has(key))
    }

    pub fn has_patrolled(&self) -> bool {
        self.store.has(Key::Logbook) || !self.patrols_under_way().is_empty()
    }

    pub fn has_won(&self) -> bool {
        !self.achievements().is_empty() || self.voyage().stars() > 0
    }
}
