//! Why a game is played, which decides where it is saved and how it counts.

use battleship_core::{BySide, Side};
use battleship_engine::Level;
use serde::{Deserialize, Serialize};

use super::{daily::Daily, date::Date, id::Id};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Occasion {
    /// One game against the computer.
    Single,
    /// Pass & Play.
    Series(Series),
    Daily {
        daily: Daily,
        par: Option<u16>,
        /// Whether it was first opened after its day, which keeps it out of the streak.
        is_late: bool,
    },
    /// The first leg of a duel: deploy, and send a link.
    Invitation {
        answered: bool,
        /// The first release kept none.
        date: Option<Date>,
    },
    /// The second leg: deploy, hunt the fleet of that invitation to the end, and send a link back.
    Challenge(Id),
    /// The last leg: a battle in which the friend's recorded hunt answers.
    Duel,
    /// A game between two devices.
    Live {
        /// The games won before this one.
        score: BySide<u32>,
        /// Whether the player has been shown how it ended, which it can do while they are elsewhere.
        is_seen: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Series {
    /// The games won before this one.
    pub score: BySide<u32>,
    pub first: Side,
}

/// Where a session is saved. Each slot holds one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// The game against the computer, or of Pass & Play.
    Current,
    Daily(Daily),
    Duel(Id),
    Live(Id),
}

/// The opponents that the record keeps apart. Records store these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Against {
    Computer(Level),
    Friend,
    Daily,
    Challenge,
    Duel,
    Live,
}

impl Occasion {
    /// The running score, where one is kept.
    pub fn score_after(self, winner: Side) -> Option<BySide<u32>> {
        let series = match self {
            Self::Series(series) => series,
            Self::Live { score, .. } => Series { score, ..Series::default() },
            _ => return None,
        };
        Some(series.after(winner).score)
    }
}

impl Default for Series {
    fn default() -> Self {
        Self { score: BySide::default(), first: Side::One }
    }
}

impl Series {
    /// The series as the next game finds it. The first shot alternates.
    pub fn after(mut self, winner: Side) -> Self {
        self.score[winner] = self.score[winner].saturating_add(1);
        Self { first: !self.first, ..self }
    }
}

impl Slot {
    /// Whether its game is with a friend who is somewhere else.
    pub fn is_remote(self) -> bool {
        matches!(self, Self::Duel(_) | Self::Live(_))
    }
}

impl Against {
    /// Links store a kind's position here, so new ones go at the end.
    pub const ALL: [Self; 10] = [
        Self::Computer(Level::Easy),
        Self::Computer(Level::Casual),
        Self::Computer(Level::Normal),
        Self::Computer(Level::Hard),
        Self::Computer(Level::Admiral),
        Self::Friend,
        Self::Daily,
        Self::Challenge,
        Self::Duel,
        Self::Live,
    ];

    /// Whether nobody fires back.
    pub fn is_solo(self) -> bool {
        matches!(self, Self::Daily | Self::Challenge)
    }

    pub fn level(self) -> Option<Level> {
        match self {
            Self::Computer(level) => Some(level),
            _ => None,
        }
    }
}
