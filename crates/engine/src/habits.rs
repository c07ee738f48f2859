use battleship_core::{Fleet, Setup, Square};
use serde::{Deserialize, Serialize};

/// What both sides are shown of a player when a game ends.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PastGame {
    /// Where the player hid.
    pub fleet: Fleet,
    /// Where the player looked, in order.
    pub shots: Vec<Square>,
}

/// Admiral's memory of one player: their latest finished games.
///
/// It keeps the games rather than conclusions drawn from them, so that a better way of learning
/// needs no migration of what players have stored.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Habits(Vec<PastGame>);

impl Habits {
    /// The most games remembered of each setup.
    pub const CAPACITY: usize = 16;

    /// Every game remembered, oldest first.
    pub fn all(&self) -> &[PastGame] {
        &self.0
    }

    /// Remembers a finished game, forgetting the setup's oldest if there is no room.
    pub fn learn(&mut self, game: PastGame) {
        let setup = game.fleet.setup();
        self.0.push(game);
        let mut surplus = self.games_in(setup).count().saturating_sub(Self::CAPACITY);
        self.0.retain(|old| {
            let forget = surplus > 0 && old.fleet.setup() == setup;
            surplus -= usize::from(forget);
            !forget
        });
    }

    /// The games remembered of that setup, oldest first.
    pub fn games_in(&self, setup: Setup) -> impl Iterator<Item = &PastGame> {
        self.0.iter().filter(move |game| game.fleet.setup() == setup)
    }

    /// The games that count, oldest first. Stored habits may hold more than they should.
    pub(crate) fn recent(&self, setup: Setup) -> Vec<&PastGame> {
        let mut games: Vec<_> = self.games_in(setup).collect();
        games.split_off(games.len().saturating_sub(Self::CAPACITY))
    }
}
