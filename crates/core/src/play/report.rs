use std::{fmt, str::FromStr};

use crate::{Move, NotationError, Shot, Square, serde_as_text};

/// One thing that a side is told about the other's fleet. A [`Move`] may get any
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
pub enum Report {
    /// The answer at a square that was struck, written `F4 sunk destroyer`.
    Square(Shot),
    /// A sonar's count, written `sonar E5: 3`.
    Sonar {
        /// Where it was aimed.
        centre: Square,
        /// How many ship squares not yet hit lie in the 3×3 round that.
        count: u8,
    },
}

impl Report {
    /// The square that was struck and its answer, if the report is about one square.
    pub const fn shot(self) -> Option<Shot> {
        match self {
            Self::Square(shot) => Some(shot),
            Self::Sonar { .. } => None,
        }
    }

    /// The plain shot or the sonar that would get this report alone.
    pub(crate) fn implied_move(self) -> Move {
        match self {
            Self::Square(Shot { square, .. }) => Move::shot(square),
            Self::Sonar { centre, .. } => Move::Sonar(centre),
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
            Self::Sonar { centre, count } => write!(f, "sonar {centre}: {count}"),
        }
    }
}

impl FromStr for Report {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if let Some((action, count)) = text.split_once(':')
            && let Ok(Move::Sonar(centre)) = action.parse()
        {
            let unknown =
                |_| NotationError::Unknown { kind: "count", word: count.trim().to_owned() };
            return Ok(Self::Sonar { centre, count: count.trim().parse().map_err(unknown)? });
        }
        text.parse().map(Self::Square)
    }
}

serde_as_text!(Report);
