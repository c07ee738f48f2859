use std::array;

use battleship_engine::Level;

use crate::{Mission, table::MISSIONS_A_SEA};

/// Five missions that bring one idea, and then a duel with the sea's host.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Sea {
    /// Following a hit, sonar and the checkerboard.
    Harbour,
    /// Channels that only some ships fit, and torpedoes.
    Islands,
    /// Bent ships and bombs.
    Reef,
    /// Planes.
    Sky,
    /// Fleets that dodge.
    Deep,
}

impl Sea {
    /// In the order that they are sailed.
    pub const ALL: [Self; 5] = [Self::Harbour, Self::Islands, Self::Reef, Self::Sky, Self::Deep];

    /// The name used in saves and in the keys of its sentences.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Harbour => "harbour",
            Self::Islands => "islands",
            Self::Reef => "reef",
            Self::Sky => "sky",
            Self::Deep => "deep",
        }
    }

    /// The level whose animal lives here.
    pub const fn host(self) -> Level {
        match self {
            Self::Harbour => Level::Easy,
            Self::Islands => Level::Casual,
            Self::Reef => Level::Normal,
            Self::Sky => Level::Hard,
            Self::Deep => Level::Admiral,
        }
    }

    /// Its missions in order, the duel last.
    pub fn missions(self) -> [Mission; MISSIONS_A_SEA] {
        array::from_fn(|stop| Mission::at(self, stop))
    }

    /// Its last mission.
    pub const fn duel(self) -> Mission {
        Mission::at(self, MISSIONS_A_SEA - 1)
    }
}
