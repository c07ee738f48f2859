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
}
