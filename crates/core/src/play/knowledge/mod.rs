mod history;
mod recording;
mod sounding;
mod water;
mod wrecks;

use std::ops::Range;

use serde::{Deserialize, Serialize};

pub use sounding::Sounding;

use crate::{Answer, Move, Report, Setup, Shot, ShotError, Square, SquareSet, Weapon};

/// One side's moves and the reports on them, in order: all that a fair player knows.
///
/// It cannot hold a fleet. Its answers may contradict each other, as in a game copied from paper.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "history::Stored", into = "history::Stored")]
pub struct Knowledge {
    setup: Setup,
    shots: Vec<Shot>,
    /// Every shot that none of these claims is a plain one.
    weapon_uses: Vec<WeaponUse>,
    /// This field and those below follow from those above.
    fired: SquareSet,
    /// The squares, fired at or not, that are too close to a ship to hold another.
    water: SquareSet,
    charge: u8,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct WeaponUse {
    action: Move,
    /// Where its strikes lie among the shots. A sonar's range is empty, and tells when it was used.
    shots: Range<usize>,
    /// A sonar's report.
    count: Option<Report>,
}

impl Knowledge {
    /// What is known before the first shot.
    pub fn blank(setup: Setup) -> Self {
        let (shots, weapon_uses, fired, water) = Default::default();
        Self { setup, shots, weapon_uses, fired, water, charge: 0 }
    }

    /// Records each report in turn, as a plain shot's or a sonar's. See [`Knowledge::with_moves`].
    pub fn with_reports(
        setup: Setup,
        reports: impl IntoIterator<Item = Report>,
    ) -> Result<Self, ShotError> {
        let mut knowledge = Self::blank(setup);
        reports.into_iter().try_for_each(|report| knowledge.record_report(report))?;
        Ok(knowledge)
    }

    /// Records each plain shot in turn.
    pub fn with_shots(setup: Setup, shots: &[Shot]) -> Result<Self, ShotError> {
        Self::with_reports(setup, shots.iter().copied().map(Report::from))
    }

    /// The setup being played.
    pub fn setup(&self) -> Setup {
        self.setup
    }

    /// The shots with the sonar counts between them, oldest first.
    pub fn reports(&self) -> Vec<Report> {
        let mut reports: Vec<_> = self.shots.iter().copied().map(Report::from).collect();
        for used in self.weapon_uses.iter().rev() {
            if let Some(count) = used.count {
                reports.insert(used.shots.start, count);
            }
        }
        reports
    }

    /// The squares struck so far with their answers, oldest first.
    pub fn shots(&self) -> &[Shot] {
        &self.shots
    }

    /// The answer given at that square, if it has been fired at.
    pub fn answer_at(&self, square: Square) -> Option<Answer> {
        self.shots.iter().find(|shot| shot.square == square).map(|shot| shot.answer)
    }

    /// The plain misses that count towards a weapon, up to [`Weapon::MISSES_TO_LOAD`]. It stays at
    /// zero in a game without weapons.
    pub fn charge(&self) -> u8 {
        self.charge
    }

    /// Whether a weapon may be used.
    pub fn is_loaded(&self) -> bool {
        self.charge == Weapon::MISSES_TO_LOAD
    }

    /// The squares that may still be fired at, row by row.
    pub fn unshot(&self) -> impl Iterator<Item = Square> {
        let known = self.fired | self.water | self.setup.islands();
        self.setup.grid().squares().filter(move |&square| !known.contains(square))
    }

    /// Whether the square is known to be water without a shot. Where ships lie apart, that is the
    /// ring round a wreck and, if the fleet has no bent ships, the diagonals of a hit.
    pub fn is_water(&self, square: Square) -> bool {
        self.check(square) == Err(ShotError::Water(square))
    }

    /// Whether the square may be fired at.
    pub fn check(&self, square: Square) -> Result<(), ShotError> {
        if !self.setup.grid().contains(square) {
            Err(ShotError::OffBoard(square))
        } else if self.setup.is_island(square) {
            Err(ShotError::Island(square))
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

    /// How many vital squares have been hit.
    pub fn vital_hits(&self) -> usize {
        self.shots.iter().filter(|shot| self.setup.is_vital(shot.answer)).count()
    }

    /// Whether every vital square has been hit.
    pub fn is_won(&self) -> bool {
        self.hits_to_win() == 0
    }

    pub(crate) fn hits_to_win(&self) -> usize {
        self.setup.vital_squares().saturating_sub(self.vital_hits())
    }

    /// Whether the answers say that the unit at that position in the fleet is destroyed. Of units
    /// with one name, the first in the fleet goes first. Where nothing is announced, all go at once.
    pub fn is_destroyed(&self, unit: usize) -> bool {
        self.last_shot_at(unit).is_some() || self.is_won()
    }

    /// The number of the shot that announced the end of that unit.
    pub(crate) fn last_shot_at(&self, unit: usize) -> Option<usize> {
        let own = self.setup.unit_list.get(unit)?;
        let answer = self.setup.last_answer(own)?;
        let earlier_twins = self.setup.unit_list.iter().take(unit).filter(|&it| it == own).count();
        (0..self.shots.len()).filter(|&nth| self.shots[nth].answer == answer).nth(earlier_twins)
    }
}
