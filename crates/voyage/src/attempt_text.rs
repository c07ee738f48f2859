//! A try as one line of text.

use std::{fmt, str::FromStr};

use battleship_core::{NotationError, ShotError};
use thiserror::Error;

use crate::{Attempt, Kind, Mission, attempt::Step};

/// Why a line is not an [`Attempt`].
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum AttemptError {
    /// It names no mission, or a duel, or has no seed.
    #[error("it does not begin with a mission and a seed")]
    Heading,
    /// A step is neither a move nor a hint.
    #[error(transparent)]
    Unreadable(#[from] NotationError),
    /// A move could not have been made.
    #[error(transparent)]
    Refused(#[from] ShotError),
    /// A hint could not have been given.
    #[error("there was no hint to give")]
    NoHint,
}

impl fmt::Display for Attempt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}:", self.mission(), self.seed())?;
        self.steps().iter().enumerate().try_for_each(|(nth, step)| {
            f.write_str(if nth == 0 { " " } else { ", " })?;
            match step {
                Step::Move(action) => action.fmt(f),
                Step::Hint => f.write_str("hint"),
            }
        })
    }
}

impl FromStr for Attempt {
    type Err = AttemptError;

    fn from_str(line: &str) -> Result<Self, Self::Err> {
        let (heading, steps) = line.split_once(':').ok_or(AttemptError::Heading)?;
        let mut attempt = begin(heading).ok_or(AttemptError::Heading)?;
        for step in steps.trim().split_terminator(',').map(str::trim) {
            match step {
                // Version 1 let a dodging try go on after it could no longer be won.
                _ if attempt.is_over() && attempt.mission().kind() == Kind::Dodging => break,
                "hint" => attempt.hint().then_some(()).ok_or(AttemptError::NoHint)?,
                action => attempt.play(&action.parse()?)?,
            }
        }
        Ok(attempt)
    }
}

fn begin(heading: &str) -> Option<Attempt> {
    let (id, seed) = heading.split_once(' ')?;
    Attempt::new(Mission::find(id)?, seed.parse().ok()?)
}
