//! What a screen may see of a try.

use battleship_core::{Fleet, Knowledge, Weapon};
use battleship_patrol::Readings;
use battleship_puzzles::Dodging;

use crate::{Advice, Mission, Stars};

/// How a try stands. It has no room for the hidden fleet until the try is over. A Lighthouse has no
/// shots and no shells, and shows its [`Attempt::work`](crate::Attempt::work) instead.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    /// What it is a try at.
    pub mission: Mission,
    /// The starting reports, and then the player's moves.
    pub knowledge: Knowledge,
    /// How many of [`Knowledge::moves`], the last ones, are the player's.
    pub own_moves: usize,
    /// How many of [`Knowledge::shots`], the first ones, were there from the start.
    pub given_shots: usize,
    /// The game, if the fleet dodges. It hides nothing, since that fleet lies nowhere yet.
    pub dodging: Option<Dodging>,
    /// What its instrument has told, which is nothing if it has none.
    pub readings: Readings,
    /// The shells.
    pub rack: Rack,
    /// How it ended, once it has.
    pub outcome: Option<Outcome>,
}

/// How a try ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// Whether the fleet was destroyed.
    pub is_won: bool,
    /// What this try earned by itself.
    pub stars: Stars,
    /// Where the fleet lay.
    pub fleet: Fleet,
    /// After a failure, one thing that would have helped.
    pub advice: Option<Advice>,
}

/// A mission's shells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rack {
    /// How many it began with.
    pub size: usize,
    /// How many are left.
    pub left: usize,
    /// The misses that count towards the next weapon, if the mission has weapons.
    charge: Option<usize>,
}

impl Rack {
    pub(crate) fn new(size: usize, left: usize, knowledge: &Knowledge) -> Self {
        let charge = knowledge.setup().is_armed().then_some(knowledge.charge().into());
        Self { size, left, charge }
    }

    /// Whether missing with that shell, counted from zero for the next, loads a weapon, supposing
    /// that each load is spent at once. The last shell is never gold, since its miss ends the try.
    pub fn is_gold(self, nth: usize) -> bool {
        let loads =
            |charge: usize| (charge + nth + 1).is_multiple_of(Weapon::MISSES_TO_LOAD.into());
        nth + 1 < self.left && self.charge.is_some_and(loads)
    }
}

impl Outcome {
    pub(crate) fn won(fleet: &Fleet, stars: Stars) -> Self {
        Self { is_won: true, stars, fleet: fleet.clone(), advice: None }
    }

    pub(crate) fn failed(fleet: &Fleet, advice: Advice) -> Self {
        Self { is_won: false, stars: Stars::NONE, fleet: fleet.clone(), advice: Some(advice) }
    }
}
