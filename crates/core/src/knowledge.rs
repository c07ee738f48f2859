use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::{Announce, Answer, Mode, Shot, Square, SquareSet};

/// Why a shot was refused. It changes nothing and costs no turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum ShotError {
    /// The grid has no such square.
    #[error("{0} is off the board")]
    OffBoard(Square),
    /// The square has its answer already.
    #[error("{0} was already fired at")]
    Repeated(Square),
    /// The mode never gives that answer.
    #[error("this mode never answers `{0}`")]
    NeverAnnounced(Answer),
    /// There is nothing left to fire at.
    #[error("the game is over")]
    GameOver,
}

/// One side's shots and their answers, in order: all that a fair player knows.
///
/// It cannot hold a fleet. Its answers may contradict each other, as in a game copied from paper.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Knowledge {
    mode: Mode,
    shots: Vec<Shot>,
    #[serde(skip)]
    fired: SquareSet,
}

impl Knowledge {
    /// What is known before the first shot.
    pub fn new(mode: Mode) -> Self {
        Self { mode, shots: Vec::new(), fired: SquareSet::default() }
    }

    /// Records each shot in turn.
    pub fn from_shots(mode: Mode, shots: &[Shot]) -> Result<Self, ShotError> {
        let mut knowledge = Self::new(mode);
        shots.iter().try_for_each(|&shot| knowledge.record(shot))?;
        Ok(knowledge)
    }

    /// The mode being played.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// The shots so far, oldest first.
    pub fn shots(&self) -> &[Shot] {
        &self.shots
    }

    /// The answer given at that square, if it has been fired at.
    pub fn answer_at(&self, square: Square) -> Option<Answer> {
        self.shots.iter().find(|shot| shot.square == square).map(|shot| shot.answer)
    }

    /// The squares not yet fired at, row by row.
    pub fn unshot(&self) -> impl Iterator<Item = Square> {
        self.mode.grid().squares().filter(|&square| !self.fired.contains(square))
    }

    /// Whether the square may be fired at.
    pub fn check(&self, square: Square) -> Result<(), ShotError> {
        if !self.mode.grid().contains(square) {
            Err(ShotError::OffBoard(square))
        } else if self.fired.contains(square) {
            Err(ShotError::Repeated(square))
        } else {
            Ok(())
        }
    }

    /// Adds a shot and its answer.
    pub fn record(&mut self, shot: Shot) -> Result<(), ShotError> {
        self.check(shot.square)?;
        if !self.mode.answers().any(|answer| answer == shot.answer) {
            return Err(ShotError::NeverAnnounced(shot.answer));
        }
        self.fired.insert(shot.square);
        self.shots.push(shot);
        Ok(())
    }

    /// What was known after the first `count` shots.
    pub fn after(&self, count: usize) -> Self {
        let shots: Vec<_> = self.shots.iter().copied().take(count).collect();
        Self { mode: self.mode, fired: shots.iter().map(|shot| shot.square).collect(), shots }
    }

    /// How many vital squares have been hit.
    pub fn vital_hits(&self) -> usize {
        self.shots.iter().filter(|shot| self.mode.is_vital(shot.answer)).count()
    }

    /// Whether every vital square has been hit.
    pub fn is_won(&self) -> bool {
        self.vital_hits() >= self.mode.vital_squares()
    }
}

impl Mode {
    /// Whether a shot with this answer brings the win nearer.
    pub fn is_vital(self, answer: Answer) -> bool {
        if self.announce() == Announce::Noses { answer == Answer::Nose } else { answer.struck() }
    }

    /// Every answer that this mode can give.
    pub fn answers(self) -> impl Iterator<Item = Answer> {
        let named = if self.announce() == Announce::Sinkings { self.units() } else { &[] };
        [Answer::Miss, Answer::Hit]
            .into_iter()
            .chain((self.announce() == Announce::Noses).then_some(Answer::Nose))
            .chain(named.iter().map(|unit| Answer::Sunk(unit.class())))
    }
}

#[derive(Deserialize)]
struct Unchecked {
    mode: Mode,
    shots: Vec<Shot>,
}

impl TryFrom<Unchecked> for Knowledge {
    type Error = ShotError;

    fn try_from(Unchecked { mode, shots }: Unchecked) -> Result<Self, Self::Error> {
        Self::from_shots(mode, &shots)
    }
}
