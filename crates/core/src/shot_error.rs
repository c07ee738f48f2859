use thiserror::Error;

use crate::{Answer, Square};

/// Why a move or a report was refused. It changes nothing and costs no turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum ShotError {
    /// The grid has no such square.
    #[error("{0} is off the board")]
    OffBoard(Square),
    /// The square has its answer already.
    #[error("{0} was already fired at")]
    Repeated(Square),
    /// Ships lie apart, so the square is plainly water.
    #[error("{0} is too close to a ship to hold another")]
    Water(Square),
    /// The volley must have this many shots.
    #[error("the volley must have {0} shots")]
    VolleySize(usize),
    /// The setup never gives that answer.
    #[error("this mode never answers `{0}`")]
    NeverAnnounced(Answer),
    /// There is nothing left to fire at.
    #[error("the game is over")]
    GameOver,
    /// The move must wait for that side's turn.
    #[error("it is the other side's turn")]
    OutOfTurn,
    /// The reports are about other squares than the move struck, or are too many or too few.
    #[error("the reports do not answer the move")]
    WrongReports,
    /// The setup closes that square to units and shots.
    #[error("{0} is closed")]
    Closed(Square),
}
