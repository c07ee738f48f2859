use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{Class, Grid, NotationError, Unit, serde_as_text};

/// What a shooter is told beyond hit or miss, which also decides what must be hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Announce {
    /// The shot that completes a ship names it. Every square is vital.
    Sinkings,
    /// A shot at a unit's head destroys it and says so. Only heads are vital.
    Noses,
    /// Nothing more. Every square is vital.
    Nothing,
}

/// A grid, a fleet, and what is announced. Records and daily fleets depend on the numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Mode {
    /// Five ships on 10×10, with sinkings named.
    Classic = 0,
    /// Three planes of 12 squares.
    Planes = 1,
    /// Three traditional planes of 10 squares.
    Planes10 = 2,
    /// The 1986 home-computer game: nine ships on 26×9, hit or miss only.
    Retro = 3,
}

struct Definition {
    id: &'static str,
    grid: Grid,
    units: &'static [Unit],
    announce: Announce,
}

#[rustfmt::skip]
const PLANE_12: Unit = Unit::plane(&[
                      (0, 0),
    (-2, 1), (-1, 1), (0, 1), (1, 1), (2, 1),
             (-1, 2), (0, 2), (1, 2),
             (-1, 3), (0, 3), (1, 3),
]);

#[rustfmt::skip]
const PLANE_10: Unit = Unit::plane(&[
                      (0, 0),
    (-2, 1), (-1, 1), (0, 1), (1, 1), (2, 1),
                      (0, 2),
             (-1, 3), (0, 3), (1, 3),
]);

const CLASSIC: Definition = Definition {
    id: "classic",
    grid: Grid::new(10, 10),
    units: &[
        Unit::ship(Class::Carrier, 5),
        Unit::ship(Class::Battleship, 4),
        Unit::ship(Class::Cruiser, 3),
        Unit::ship(Class::Submarine, 3),
        Unit::ship(Class::Destroyer, 2),
    ],
    announce: Announce::Sinkings,
};

const PLANES: Definition = Definition {
    id: "planes",
    grid: Grid::new(10, 10),
    units: &[PLANE_12; 3],
    announce: Announce::Noses,
};

const PLANES_10: Definition = Definition { id: "planes-10", units: &[PLANE_10; 3], ..PLANES };

const RETRO: Definition = Definition {
    id: "1986",
    grid: Grid::new(26, 9),
    units: &[
        Unit::ship(Class::Carrier, 5),
        Unit::ship(Class::Carrier, 5),
        Unit::ship(Class::Cruiser, 4),
        Unit::ship(Class::Cruiser, 4),
        Unit::ship(Class::Cruiser, 4),
        Unit::ship(Class::Destroyer, 3),
        Unit::ship(Class::Destroyer, 3),
        Unit::ship(Class::Frigate, 2),
        Unit::ship(Class::Frigate, 2),
    ],
    announce: Announce::Nothing,
};

impl Mode {
    /// Every mode, in the order of their numbers.
    pub const ALL: &[Self] = &[Self::Classic, Self::Planes, Self::Planes10, Self::Retro];

    const fn definition(self) -> &'static Definition {
        match self {
            Self::Classic => &CLASSIC,
            Self::Planes => &PLANES,
            Self::Planes10 => &PLANES_10,
            Self::Retro => &RETRO,
        }
    }

    /// The name used in saves, routes and the line protocol.
    pub const fn id(self) -> &'static str {
        self.definition().id
    }

    /// The board.
    pub const fn grid(self) -> Grid {
        self.definition().grid
    }

    /// The fleet, largest first. Elsewhere a unit is known by its position here.
    pub const fn units(self) -> &'static [Unit] {
        self.definition().units
    }

    /// What a shooter is told.
    pub const fn announce(self) -> Announce {
        self.definition().announce
    }

    /// Whether its units are planes rather than ships.
    pub const fn has_planes(self) -> bool {
        matches!(self.units()[0].class(), Class::Plane)
    }

    /// How many vital squares must be hit to win.
    pub fn vital_squares(self) -> usize {
        match self.announce() {
            Announce::Noses => self.units().len(),
            Announce::Sinkings | Announce::Nothing => {
                self.units().iter().map(|unit| unit.size()).sum()
            }
        }
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

impl FromStr for Mode {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        NotationError::find(text, "mode", Self::ALL.iter().copied(), Self::id)
    }
}

serde_as_text!(Mode);

/// A mode and the house rules it is played by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Rules {
    /// The game being played.
    pub mode: Mode,
    /// Whether any shot that is not a miss earns another.
    pub fire_again: bool,
}

impl Rules {
    /// The mode with no house rules.
    pub const fn new(mode: Mode) -> Self {
        Self { mode, fire_again: false }
    }

    /// The same rules with firing again turned on or off.
    pub const fn with_fire_again(self, fire_again: bool) -> Self {
        Self { fire_again, ..self }
    }
}
