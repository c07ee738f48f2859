use std::{fmt, str::FromStr};

use thiserror::Error;

use crate::{Boat, Mark, Orders, Rank, Tally};

/// A finished patrol, to be sailed again and beaten. Its text is safe in a link as it is.
///
/// ```
/// use battleship_patrol::{Challenge, LinkError};
///
/// let challenge: Challenge = "lookout-2-beef-11-gsscgsscc".parse()?;
/// assert_eq!((challenge.orders.seed, challenge.tally.shells()), (0xbeef, 11));
/// assert_eq!("lookout-2-beef-11-gssc".parse::<Challenge>(), Err(LinkError::CutShort));
/// # Ok::<(), LinkError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Challenge {
    /// What gives the same seas and offers.
    pub orders: Orders,
    /// The result to beat.
    pub tally: Tally,
}

/// Why a link could not be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum LinkError {
    /// Its end is missing.
    #[error("the link is cut short")]
    CutShort,
    /// It may come from a newer release.
    #[error("the link names an unknown boat")]
    UnknownBoat,
    /// It may come from a newer release.
    #[error("the link names an unknown rank")]
    UnknownRank,
    /// The seed is not a number that a patrol can have.
    #[error("the link's seed is damaged")]
    BadSeed,
    /// No patrol can end so.
    #[error("the link's result is damaged")]
    BadResult,
}

impl fmt::Display for Orders {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}-{:x}", self.boat.id(), self.rank.number(), self.seed)
    }
}

impl Orders {
    pub(crate) fn read(boat: &str, rank: &str, seed: &str) -> Result<Self, LinkError> {
        Ok(Self {
            boat: Boat::from_id(boat).ok_or(LinkError::UnknownBoat)?,
            rank: rank.parse().ok().and_then(Rank::new).ok_or(LinkError::UnknownRank)?,
            seed: u32::from_str_radix(seed, 16).map_err(|_| LinkError::BadSeed)?,
        })
    }
}

/// The marks come last, because any cut in them shows.
impl fmt::Display for Challenge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}-{}", self.orders, self.tally.shells(), Mark::write(self.tally.marks()))
    }
}

impl FromStr for Challenge {
    type Err = LinkError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let [boat, rank, seed, shells, marks] = text.splitn(5, '-').collect::<Vec<_>>()[..] else {
            return Err(LinkError::CutShort);
        };
        let orders = Orders::read(boat, rank, seed)?;
        let (shells, marks) =
            shells.parse().ok().zip(Mark::read(marks)).ok_or(LinkError::BadResult)?;
        if marks.len() < crate::HUNTS && !marks.contains(&Mark::Lost) {
            return Err(LinkError::CutShort);
        }
        Ok(Self { orders, tally: Tally::new(marks, shells).ok_or(LinkError::BadResult)? })
    }
}
