use serde::{Deserialize, Serialize};

/// The deductions that a puzzle needs. Each grade has those of the grades before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    /// Totals, and that ships never touch.
    Easy,
    /// Which ships are left, and where the longest can fit.
    Normal,
    /// Squares that every place of a ship, or every filling of a line, agrees on; hidden totals.
    Tricky,
    /// Supposing one thing, and refuting it in a few steps.
    Hard,
}

impl Grade {
    /// Easiest first.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Normal, Self::Tricky, Self::Hard];

    /// The name used in saves, routes and commands.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Tricky => "tricky",
            Self::Hard => "hard",
        }
    }

    /// The grade with that [`Grade::id`].
    pub fn find(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|grade| grade.id() == id)
    }
}
