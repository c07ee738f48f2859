use battleship_core::{Facing, Square};
use serde::{Deserialize, Serialize};

use crate::bits::Bits;

/// What a square is held to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Mark {
    Unknown,
    Water,
    Ship,
}

impl Mark {
    /// In the order that taps visit them.
    pub const ALL: [Self; 3] = [Self::Unknown, Self::Water, Self::Ship];

    /// What a tap turns it into.
    pub const fn next(self) -> Self {
        match self {
            Self::Unknown => Self::Water,
            Self::Water => Self::Ship,
            Self::Ship => Self::Unknown,
        }
    }
}

/// A mark for every square. Islands, and squares beyond the grid, count as water.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Marks {
    pub ships: Bits,
    /// The squares that are unknown.
    pub open: Bits,
}

impl Marks {
    pub fn at(self, square: Square) -> Mark {
        if self.ships.contains(square) {
            Mark::Ship
        } else if self.open.contains(square) {
            Mark::Unknown
        } else {
            Mark::Water
        }
    }

    pub fn with(self, squares: Bits, mark: Mark) -> Self {
        let (ships, open) = (self.ships - squares, self.open - squares);
        match mark {
            Mark::Unknown => Self { ships, open: open | squares },
            Mark::Water => Self { ships, open },
            Mark::Ship => Self { ships: ships | squares, open },
        }
    }

    /// The squares that are not water.
    #[inline]
    pub fn unruled(self) -> Bits {
        self.ships | self.open
    }

    /// The squares at the corners of these ship squares where no ship can be. A bent ship may
    /// reach its own corner, unless there is water on both ways round.
    #[inline]
    pub fn barred_corners(self, ships: Bits, has_bent_ships: bool) -> Bits {
        if !has_bent_ships {
            return ships.corners();
        }
        let barred = |across: Facing, down: Facing| {
            ships.step(across).step(down) - self.unruled().step(across) - self.unruled().step(down)
        };
        let on_side = |across| barred(across, Facing::Up) | barred(across, Facing::Down);
        on_side(Facing::Left) | on_side(Facing::Right)
    }
}
