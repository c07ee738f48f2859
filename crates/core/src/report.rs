use std::{fmt, str::FromStr};

use crate::{NotationError, Shot, serde_as_text};

/// One thing that a side is told about the other's fleet. A [`Move`](crate::Move) may get any
/// number of them, and [`Knowledge`](crate::Knowledge) is a list of them.
///
/// ```
/// use battleship_core::{Answer, Report};
///
/// let report: Report = "F4 hit".parse()?;
/// assert_eq!(report.shot().map(|shot| shot.answer), Some(Answer::Hit));
/// # Ok::<(), battleship_core::NotationError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Report {
    /// The answer at a square that was struck, written `F4 sunk destroyer`.
    Square(Shot),
}

impl Report {
    /// The square that was struck and its answer, if the report is about one square. Prefer this
    /// to matching, so that a new kind of report about a square still marks the board.
    pub const fn shot(self) -> Option<Shot> {
        match self {
            Self::Square(shot) => Some(shot),
        }
    }
}

/// The shots among some reports.
pub(crate) fn shots_in(reports: &[Report]) -> impl Iterator<Item = Shot> {
    reports.iter().filter_map(|report| report.shot())
}

impl From<Shot> for Report {
    fn from(shot: Shot) -> Self {
        Self::Square(shot)
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Square(shot) => shot.fmt(f),
        }
    }
}

impl FromStr for Report {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(Self::Square)
    }
}

serde_as_text!(Report);
