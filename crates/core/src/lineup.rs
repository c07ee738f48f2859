//! Which units make up a fleet, and what they are called.

use crate::{Class, Unit};

/// The most squares that a ship covers.
pub const LONGEST: usize = 5;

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

const CLASSIC: &[Unit] = &[
    Unit::ship(Class::Carrier, 5),
    Unit::ship(Class::Battleship, 4),
    Unit::ship(Class::Cruiser, 3),
    Unit::ship(Class::Submarine, 3),
    Unit::ship(Class::Destroyer, 2),
];

const RETRO: &[Unit] = &[
    Unit::ship(Class::Carrier, 5),
    Unit::ship(Class::Carrier, 5),
    Unit::ship(Class::Cruiser, 4),
    Unit::ship(Class::Cruiser, 4),
    Unit::ship(Class::Cruiser, 4),
    Unit::ship(Class::Destroyer, 3),
    Unit::ship(Class::Destroyer, 3),
    Unit::ship(Class::Frigate, 2),
    Unit::ship(Class::Frigate, 2),
];

/// The names in any other fleet, shortest ship first.
const BY_LENGTH: [Class; LONGEST] =
    [Class::Submarine, Class::Destroyer, Class::Cruiser, Class::Battleship, Class::Carrier];

/// A fleet's units, in a few bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Lineup {
    Classic,
    Planes12,
    Planes10,
    Retro,
    /// How many ships there are of each length, shortest first.
    Ships([u8; LONGEST]),
}

impl Lineup {
    /// The lengths may come in any order, and run from 1 to [`LONGEST`].
    pub const fn of_ships(mut lengths: &[u8]) -> Self {
        let mut counts = [0; LONGEST];
        while let [length, rest @ ..] = lengths {
            counts[*length as usize - 1] += 1;
            lengths = rest;
        }
        if matches!(counts, [0, 1, 2, 1, 1]) { Self::Classic } else { Self::Ships(counts) }
    }

    /// The units of a fleet that has names of its own. Empty for one named by length.
    pub const fn named(self) -> &'static [Unit] {
        match self {
            Self::Classic => CLASSIC,
            Self::Planes12 => &[PLANE_12; 3],
            Self::Planes10 => &[PLANE_10; 3],
            Self::Retro => RETRO,
            Self::Ships(_) => &[],
        }
    }

    /// The unit at that position, largest first.
    pub fn get(self, index: usize) -> Option<Unit> {
        let Self::Ships(counts) = self else { return self.named().get(index).copied() };
        let mut so_far = 0;
        let length = (1..=LONGEST).rev().find(|length| {
            so_far += usize::from(counts[length - 1]);
            index < so_far
        })?;
        Some(Unit::ship(BY_LENGTH[length - 1], length))
    }

    pub fn iter(self) -> impl Iterator<Item = Unit> + Clone {
        (0..).map_while(move |index| self.get(index))
    }
}
