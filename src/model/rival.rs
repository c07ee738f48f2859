//! Who, or what, the player is up against.

use battleship_core::{Fleet, Game, Side};
use battleship_engine::Level;
use serde::{Deserialize, Serialize};

use super::{date::Date, id::Id, memory::Memory, name::Name};

/// What a session must keep about its other side. The player at this device is [`Side::One`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Rival {
    Computer {
        level: Level,
        /// For aiming only, and saved so that a reload cannot change a reply.
        seed: u32,
        /// Frozen when the game starts. Only Admiral has one.
        memory: Option<Memory>,
    },
    /// Pass & Play. The score counts the games before this one.
    Friend {
        names: [Name; 2],
        score: [u32; 2],
        first: Side,
    },
    Daily {
        date: Date,
        par: Option<u16>,
    },
    /// The first leg of a duel: deploy, and send a link.
    Invited {
        answered: bool,
    },
    /// The second leg: deploy, hunt the challenger's fleet to the end, and send a link back.
    Challenger {
        challenge: Id,
        name: Name,
        own_fleet: Option<Fleet>,
    },
    /// The last leg: a battle in which the friend's recorded hunt answers.
    Recorded {
        name: Name,
        hunt: Game,
    },
}

/// The kinds of game that the record keeps apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Against {
    Computer(Level),
    Friend,
    Daily,
    Challenge,
    Duel,
}

impl Rival {
    pub fn against(&self) -> Against {
        match self {
            Self::Computer { level, .. } => Against::Computer(*level),
            Self::Friend { .. } => Against::Friend,
            Self::Daily { .. } => Against::Daily,
            Self::Challenger { .. } => Against::Challenge,
            Self::Invited { .. } | Self::Recorded { .. } => Against::Duel,
        }
    }

    pub fn names(&self) -> [Name; 2] {
        match self {
            Self::Friend { names, .. } => names.clone(),
            Self::Challenger { name, .. } | Self::Recorded { name, .. } => {
                [Name::default(), name.clone()]
            }
            Self::Computer { .. } | Self::Daily { .. } | Self::Invited { .. } => Default::default(),
        }
    }
}

impl Against {
    /// Links store a kind's position here, so new ones go at the end.
    pub const ALL: [Self; 9] = [
        Self::Computer(Level::Easy),
        Self::Computer(Level::Casual),
        Self::Computer(Level::Normal),
        Self::Computer(Level::Hard),
        Self::Computer(Level::Admiral),
        Self::Friend,
        Self::Daily,
        Self::Challenge,
        Self::Duel,
    ];

    /// Whether nobody fires back.
    pub fn is_solo(self) -> bool {
        matches!(self, Self::Daily | Self::Challenge)
    }
}
