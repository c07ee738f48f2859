use thiserror::Error;

use crate::{Answer, Square};

/// Why a move or a report was refused. It changes nothing and costs no turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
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
    /// No shot falls on land.
    #[error("{0} is an island")]
    Island(Square),
    /// A weapon was used in a game that has none.
    #[error("this game has no weapons")]
    NotArmed,
    /// A weapon was used before the third miss.
    #[error("no weapon is loaded")]
    NotLoaded,
    /// A torpedo was not sent inwards from the edge.
    #[error("a torpedo cannot run that way from {0}: it starts at the edge and runs inwards")]
    NotFromEdge(Square),
    /// A bomb or torpedo reaches no square that may be fired at.
    #[error("there is nothing left to strike there")]
    NothingToStrike,
    /// A sonar's count is more than its open squares, or than the ship squares left.
    #[error("there cannot be {0} ship squares left there")]
    ImpossibleCount(u8),
    /// The setup names every hit, and this one has no name.
    #[error("the hit at {0} must name its ship")]
    UnnamedHit(Square),
}
