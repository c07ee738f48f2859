use battleship_core::{SetupError, Square};
use thiserror::Error;

use crate::{Axis, Line};

/// Why some text, or some totals and givens, make no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[allow(missing_docs, reason = "each message says what its variant means")]
pub enum PuzzleError {
    #[error("a puzzle is written RULES;ROWS;COLUMNS;GIVENS")]
    Unreadable,
    #[error(transparent)]
    Rules(#[from] SetupError),
    #[error("the rules must be of ships that lie apart, such as `6x6:3,2,2,1,1,1:apart`")]
    ShipsMayTouch,
    #[error("the total `{0}` is neither a number of squares nor `?`")]
    UnreadableTotal(String),
    #[error("the grid has {lines} {axis}, but the number of their totals is {totals}")]
    TotalCount { axis: Axis, lines: usize, totals: usize },
    #[error("the total of {line} is {total}, but it has room for only {room}")]
    TotalTooLarge { line: Line, total: u8, room: usize },
    /// The totals that are shown come to `sum`, and no hidden ones could make that `fleet`.
    #[error("the totals of the {axis} come to {sum}, but the fleet's squares come to {fleet}")]
    TotalsDisagree { axis: Axis, sum: usize, fleet: usize },
    #[error("the given `{0}` is not a square and what is there, such as B7=water")]
    UnreadableGiven(String),
    #[error("a given is water, ship, single, middle, top, bottom, left or right, not `{0}`")]
    UnknownGiven(String),
    #[error("the given at {0} is off the grid")]
    GivenOffGrid(String),
    #[error("the given at {0} is on an island")]
    GivenOnIsland(Square),
    #[error("{0} has two different givens")]
    GivenTwice(Square),
    #[error("the given at {0} is not true of the fleet")]
    GivenUntrue(Square),
}
