use std::{fmt, str::FromStr};

use crate::{
    Announce, Grid, NotationError, Setup, Spacing, fleet::unit_list::UnitList, serde_as_text,
};

/// The four setups that have names of their own. Records and daily fleets depend on the numbers.
///
/// It cannot stand for any other game: ask the [`Setup`] instead.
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

impl Mode {
    /// Every mode, in the order of their numbers.
    pub const ALL: &[Self] = &[Self::Classic, Self::Planes, Self::Planes10, Self::Retro];

    /// The name used in saves, routes and the line protocol.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Planes => "planes",
            Self::Planes10 => "planes-10",
            Self::Retro => "1986",
        }
    }

    /// The setup that it names.
    pub const fn setup(self) -> Setup {
        let (grid, unit_list, announce) = match self {
            Self::Classic => (Grid::new(10, 10), UnitList::CLASSIC, Announce::Sinkings),
            Self::Planes => (Grid::new(10, 10), UnitList::PLANES_12, Announce::Noses),
            Self::Planes10 => (Grid::new(10, 10), UnitList::PLANES_10, Announce::Noses),
            Self::Retro => (Grid::new(26, 9), UnitList::RETRO, Announce::Nothing),
        };
        Setup::trusted(grid, unit_list, Spacing::MayTouch, announce)
    }
}

impl Setup {
    /// The mode that names it, if one does.
    pub fn mode(self) -> Option<Mode> {
        Mode::ALL.iter().copied().find(|mode| mode.setup() == self)
    }

    /// Whether it is a game of planes or 1986, which have no options but firing again.
    pub(crate) fn takes_only_again(self) -> bool {
        self.has_planes() || self == Mode::Retro.setup()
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
