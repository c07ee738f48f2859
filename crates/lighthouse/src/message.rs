//! All that a page asks of the worker about a Lighthouse, and what it is told.

use serde::{Deserialize, Serialize};

use crate::{Deal, Grade, Hint, NoHint, Puzzle, Sheet, hint, verdict};

/// A question. Equal requests get equal replies on any machine.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Request {
    /// Answered by [`Reply::Dealt`].
    Deal(Deal),
    /// How many answers has this puzzle? Answered by [`Reply::Verdict`].
    Check(Puzzle),
    /// Answered by [`Reply::Hint`] or [`Reply::NoHint`].
    Hint(Sheet),
}

/// The answer to a [`Request`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Reply {
    Dealt(Puzzle),
    Verdict(Verdict),
    Hint(Hint),
    NoHint(NoHint),
}

/// How many answers a puzzle has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// None.
    NoAnswer,
    /// Just one. It has no grade if the deductions do not solve it.
    One(Option<Grade>),
    /// More than one.
    Several,
    /// Counting them would take too long.
    TooOpen,
}

impl Request {
    /// Does the work. A program that calls this links the solver.
    pub fn answer(&self) -> Reply {
        match self {
            Self::Deal(deal) => Reply::Dealt(deal.puzzle()),
            Self::Check(puzzle) => Reply::Verdict(verdict(puzzle)),
            Self::Hint(sheet) => hint(sheet).map_or_else(Reply::NoHint, Reply::Hint),
        }
    }
}
