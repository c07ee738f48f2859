use std::{fmt, str::FromStr};

use battleship_core::{NotationError, Rules};
use serde::{Deserialize, Serialize};

/// How well the computer plays. Every level plays every mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// Fires at random.
    Easy,
    /// Fires at random until it hits, then probes the neighbours.
    Casual,
    /// Fires where single units fit most often.
    Normal,
    /// Reasons about whole fleets, and hunts on a checkerboard.
    Hard,
    /// Exact odds, look-ahead, a fleet hidden with care, and a memory of finished games.
    Admiral,
}

impl Level {
    /// Weakest first.
    pub const ALL: &[Self] = &[Self::Easy, Self::Casual, Self::Normal, Self::Hard, Self::Admiral];

    /// The name used in saves and in the line protocol.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Casual => "casual",
            Self::Normal => "normal",
            Self::Hard => "hard",
            Self::Admiral => "admiral",
        }
    }

    /// The mean number of shots it needs for a random fleet, in tenths of a shot, if
    /// `docs/engine.md` has measured these rules. With weapons it counts turns.
    pub fn mean_shots_in(self, rules: Rules) -> Option<u16> {
        let is_mode = rules.setup().mode().is_some();
        let preset = if is_mode { rules.with_fire_again(false) } else { rules }.preset()?;
        let by_level = match preset.id() {
            "classic" => [954, 658, 500, 449, 436],
            "planes" => [758, 596, 183, 125, 123],
            "planes-10" => [757, 550, 196, 128, 126],
            "1986" => [2279, 1623, 1311, 1121, 1118],
            "quick" => [450, 306, 238, 217, 214],
            "salvo" => [954, 790, 565, 497, 482],
            "sea-battle" => [672, 595, 578, 559, 556],
            "german" => [659, 555, 507, 475, 472],
            "arsenal" => [731, 504, 352, 324, 310],
            _ => return None,
        };
        Some(by_level[self as usize])
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

impl FromStr for Level {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let level = Self::ALL.iter().copied().find(|level| level.id() == text);
        level.ok_or_else(|| NotationError::Unknown { kind: "level", word: text.to_owned() })
    }
}
