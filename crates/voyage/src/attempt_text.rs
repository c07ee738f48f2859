//! A try as one line of text.

use std::{fmt, str::FromStr};

use battleship_core::{NotationError, ShotError};
use battleship_lighthouse::SheetError;
use thiserror::Error;

use crate::{Attempt, Kind, Mission, lighthouse::Lighthouse};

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
    /// A Lighthouse's marks cannot be read.
    #[error(transparent)]
    Sheet(#[from] SheetError),
    /// A Lighthouse's puzzle is not on its mission's sea.
    #[error("the puzzle is not of this mission")]
    OtherSea,
}

impl fmt::Display for Attempt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}:", self.mission(), self.seed())?;
        if let Some(lighthouse) = self.lighthouse() {
            return write!(f, " {lighthouse}");
        }
        let mut moves = self.moves().iter().enumerate();
        moves.try_for_each(|(nth, action)| {
            write!(f, "{}{action}", if nth == 0 { " " } else { ", " })
        })
    }
}

impl FromStr for Attempt {
    type Err = AttemptError;

    fn from_str(line: &str) -> Result<Self, Self::Err> {
        let (heading, steps) = line.split_once(':').ok_or(AttemptError::Heading)?;
        let (mission, seed) = read_heading(heading).ok_or(AttemptError::Heading)?;
        if mission.kind() == Kind::Lighthouse {
            let lighthouse = Lighthouse::read(mission, seed, steps.trim())?;
            return Ok(Self::at_lighthouse(mission, seed, lighthouse));
        }
        let mut attempt = Self::new(mission, seed).ok_or(AttemptError::Heading)?;
        for step in steps.trim().split_terminator(',').map(str::trim) {
            match step {
                // Version 1 let a dodging try go on after it could no longer be won.
                _ if attempt.is_over() && attempt.mission().kind() == Kind::Dodging => break,
                action => attempt.play(&action.parse()?)?,
            }
        }
        Ok(attempt)
    }
}

fn read_heading(heading: &str) -> Option<(Mission, u32)> {
    let (id, seed) = heading.split_once(' ')?;
    Some((Mission::find(id)?, seed.parse().ok()?))
}
