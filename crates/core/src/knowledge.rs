use std::iter;

use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::{Answer, Facing, Mode, Setup, Shot, Spacing, Square, SquareSet};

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
}

/// One side's shots and their answers, in order: all that a fair player knows.
///
/// It cannot hold a fleet. Its answers may contradict each other, as in a game copied from paper.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Knowledge {
    #[serde(rename = "mode")]
    setup: Setup,
    shots: Vec<Shot>,
    #[serde(skip)]
    fired: SquareSet,
    /// The squares, fired at or not, that are too close to a ship to hold another.
    #[serde(skip)]
    water: SquareSet,
}

impl Knowledge {
    /// What is known before the first shot.
    pub fn blank(setup: Setup) -> Self {
        Self { setup, shots: Vec::new(), fired: SquareSet::default(), water: SquareSet::default() }
    }

    /// Records each shot in turn.
    pub fn with_shots(setup: Setup, shots: &[Shot]) -> Result<Self, ShotError> {
        let mut knowledge = Self::blank(setup);
        shots.iter().try_for_each(|&shot| knowledge.record(shot))?;
        Ok(knowledge)
    }

    /// [`Knowledge::blank`] for a mode.
    pub fn new(mode: Mode) -> Self {
        Self::blank(mode.setup())
    }

    /// [`Knowledge::with_shots`] for a mode.
    pub fn from_shots(mode: Mode, shots: &[Shot]) -> Result<Self, ShotError> {
        Self::with_shots(mode.setup(), shots)
    }

    /// The setup being played.
    pub fn setup(&self) -> Setup {
        self.setup
    }

    /// The mode that names its setup, or [`Mode::Classic`] if none does.
    pub fn mode(&self) -> Mode {
        self.setup.nearest_mode()
    }

    /// The shots so far, oldest first.
    pub fn shots(&self) -> &[Shot] {
        &self.shots
    }

    /// The answer given at that square, if it has been fired at.
    pub fn answer_at(&self, square: Square) -> Option<Answer> {
        self.shots.iter().find(|shot| shot.square == square).map(|shot| shot.answer)
    }

    /// The squares that may still be fired at, row by row.
    pub fn unshot(&self) -> impl Iterator<Item = Square> {
        let known = self.fired | self.water;
        self.setup.grid().squares().filter(move |&square| !known.contains(square))
    }

    /// Whether the square is known to be water without a shot. Where ships lie apart, that is the
    /// ring round a wreck and the diagonals of a hit.
    pub fn is_water(&self, square: Square) -> bool {
        self.check(square) == Err(ShotError::Water(square))
    }

    /// Whether the square may be fired at.
    pub fn check(&self, square: Square) -> Result<(), ShotError> {
        if !self.setup.grid().contains(square) {
            Err(ShotError::OffBoard(square))
        } else if self.fired.contains(square) {
            Err(ShotError::Repeated(square))
        } else if self.water.contains(square) {
            Err(ShotError::Water(square))
        } else {
            Ok(())
        }
    }

    /// Whether the squares may all be called at once.
    pub(crate) fn check_all(&self, squares: &[Square]) -> Result<(), ShotError> {
        squares.iter().enumerate().try_for_each(|(nth, &square)| {
            let is_repeated = squares[..nth].contains(&square);
            if is_repeated { Err(ShotError::Repeated(square)) } else { self.check(square) }
        })
    }

    /// Adds a shot and its answer. It may be at plain water, since an earlier shot of the same
    /// volley may be what showed that.
    pub fn record(&mut self, shot: Shot) -> Result<(), ShotError> {
        if !self.is_water(shot.square) {
            self.check(shot.square)?;
        }
        if !self.setup.answers().any(|answer| answer == shot.answer) {
            return Err(ShotError::NeverAnnounced(shot.answer));
        }
        self.push(shot);
        Ok(())
    }

    fn push(&mut self, shot: Shot) {
        self.fired.insert(shot.square);
        self.shots.push(shot);
        if self.setup.spacing() == Spacing::Apart && shot.answer.struck() {
            self.mark_water(shot);
        }
    }

    /// Each hit of a wreck has marked its own diagonals, which leaves only the ends of its ring.
    fn mark_water(&mut self, Shot { square, answer }: Shot) {
        let grid = self.setup.grid();
        for step @ (right, down) in Facing::ALL.map(Facing::step) {
            let diagonal = grid.offset(square, (right - down, right + down));
            let mut onwards = iter::successors(Some(square), |&at| grid.offset(at, step));
            let end = onwards.find(|&at| !self.answer_at(at).is_some_and(Answer::struck));
            for water in [diagonal, end.filter(|_| answer.destroyed())].into_iter().flatten() {
                self.water.insert(water);
            }
        }
    }

    /// What was known after the first `count` shots.
    pub fn after(&self, count: usize) -> Self {
        let mut earlier = Self::blank(self.setup);
        self.shots.iter().take(count).for_each(|&shot| earlier.push(shot));
        earlier
    }

    /// How many vital squares have been hit.
    pub fn vital_hits(&self) -> usize {
        self.shots.iter().filter(|shot| self.setup.is_vital(shot.answer)).count()
    }

    /// Whether every vital square has been hit.
    pub fn is_won(&self) -> bool {
        self.vital_hits() >= self.setup.vital_squares()
    }

    /// Whether the answers say that the unit at that position in the fleet is destroyed. Of units
    /// with one name, the first in the fleet goes first. Where nothing is announced, all go at once.
    pub fn is_destroyed(&self, unit: usize) -> bool {
        self.last_shot_at(unit).is_some() || self.is_won()
    }

    /// The number of the shot that announced the end of that unit.
    pub(crate) fn last_shot_at(&self, unit: usize) -> Option<usize> {
        let own = self.setup.lineup.get(unit)?;
        let answer = self.setup.last_answer(own)?;
        let earlier_twins = self.setup.lineup.iter().take(unit).filter(|&it| it == own).count();
        (0..self.shots.len()).filter(|&nth| self.shots[nth].answer == answer).nth(earlier_twins)
    }
}

#[derive(Deserialize)]
struct Unchecked {
    #[serde(rename = "mode")]
    setup: Setup,
    shots: Vec<Shot>,
}

impl TryFrom<Unchecked> for Knowledge {
    type Error = ShotError;

    fn try_from(Unchecked { setup, shots }: Unchecked) -> Result<Self, Self::Error> {
        Self::with_shots(setup, &shots)
    }
}
