use battleship_core::{Setup, Side, Square};
use battleship_engine::{Habits, PastGame};

use super::finished::Finished;
use crate::id::Id;

/// What Admiral remembers of this player in one setup.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Memory {
    /// The last game learned from.
    pub latest: Option<Id>,
    pub habits: Habits,
}

/// What Admiral can truly say that it remembers. It is of finished games only.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Recollection {
    pub games: usize,
    /// Where the player has hidden most often.
    pub favourite: Square,
}

impl Memory {
    /// How many of the remembered fleets lay on each square, row by row.
    pub fn tally(&self, setup: Setup) -> Vec<u16> {
        let mut times = vec![0; setup.grid().area()];
        for square in self.habits.games_in(setup).flat_map(|game| game.fleet.squares()) {
            times[setup.grid().index(square)] += 1;
        }
        times
    }

    pub fn recollection(&self, setup: Setup) -> Option<Recollection> {
        let tallied = setup.grid().squares().zip(self.tally(setup));
        let (favourite, _) =
            tallied.filter(|&(_, times)| times > 0).max_by_key(|&(_, times)| times)?;
        Some(Recollection { games: self.habits.games_in(setup).count(), favourite })
    }

    /// Learns from a game, once however often it is asked to.
    pub fn learn(&mut self, id: Id, finished: &Finished) {
        if let Some(fleet) = finished.game().fleet(Side::One)
            && let Some(by_player) = finished.battle().knowledge(Side::One)
            && self.latest.replace(id) != Some(id)
        {
            let shots = by_player.shots().iter().map(|shot| shot.square).collect();
            self.habits.learn(PastGame { fleet: fleet.clone(), shots });
        }
    }

    /// With the games of an older memory that it lacks, as far as there is room.
    pub fn after(self, older: &Self, setup: Setup) -> Self {
        let is_missing = |game: &&PastGame| !self.habits.games_in(setup).any(|own| own == *game);
        let mut habits = Habits::default();
        for game in
            older.habits.games_in(setup).filter(is_missing).chain(self.habits.games_in(setup))
        {
            habits.learn(game.clone());
        }
        Self { habits, ..self }
    }
}
