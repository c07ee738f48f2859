use battleship_engine::Level;
use serde::{Deserialize, Serialize};

/// The opponents that the record keeps apart. Records store these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Against {
    Computer(Level),
    #[serde(rename = "friend")]
    PassAndPlay,
    Daily,
    Challenge,
    Duel,
    Live,
}

impl Against {
    /// Links store a kind's position here, so new ones go at the end.
    pub const ALL: [Self; 10] = [
        Self::Computer(Level::Easy),
        Self::Computer(Level::Casual),
        Self::Computer(Level::Normal),
        Self::Computer(Level::Hard),
        Self::Computer(Level::Admiral),
        Self::PassAndPlay,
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
