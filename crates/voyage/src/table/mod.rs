//! The missions, a file to a sea. `docs/voyage.md` says how to add one and how to set its rack.

mod deep;
mod harbour;
mod islands;
mod reef;
mod sky;

use battleship_core::Weapon;
use battleship_lighthouse::Grade;
use battleship_patrol::Instrument;

use crate::{Goal, Sea, map::Map};

pub const MISSIONS_A_SEA: usize = 6;

/// In the order of [`Sea::ALL`].
pub static TABLE: [[Row; MISSIONS_A_SEA]; Sea::ALL.len()] =
    [harbour::ROWS, islands::ROWS, reef::ROWS, sky::ROWS, deep::ROWS];

pub struct Row {
    pub id: &'static str,
    /// The units and any options, as rules are written. The map adds the size and the islands.
    pub fleet: &'static str,
    pub play: Play,
    pub weapons: &'static [Weapon],
    /// The second star and the dare.
    pub goals: [Goal; 2],
    pub map: Map,
}

pub enum Play {
    /// `wounds` is how many units, from the largest, start with one hit on them.
    Hunt {
        shells: usize,
        wounds: usize,
    },
    /// A hunt in which one of Patrol's instruments reads each miss.
    Clued {
        shells: usize,
        instrument: Instrument,
    },
    Lighthouse(Grade),
    Dodging {
        shells: usize,
    },
    Duel,
}
