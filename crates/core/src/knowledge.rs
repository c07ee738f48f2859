use std::iter;

use serde::{Deserialize, Serialize};

use crate::{Answer, Facing, Report, Setup, Shot, ShotError, Spacing, Square, SquareSet, Unit};

/// The reports that one side has been given, in order: all that a fair player knows.
///
/// It cannot hold a fleet. Its answers may contradict each other, as in a game copied from paper.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Knowledge {
    #[serde(rename = "mode")]
    setup: Setup,
    #[serde(rename = "shots")]
    reports: Vec<Report>,
    /// This field and those below follow from the reports.
    #[serde(skip)]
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
        let (fired, water) = Default::default();
        Self { setup, reports: Vec::new(), shots: Vec::new(), fired, water }
    }

    /// Records each report in turn.
    pub fn with_reports(
        setup: Setup,
        reports: impl IntoIterator<Item = Report>,
    ) -> Result<Self, ShotError> {
        let mut knowledge = Self::blank(setup);
        reports.into_iter().try_for_each(|report| knowledge.record_report(report))?;
        Ok(knowledge)
    }

    /// The setup being played.
    pub fn setup(&self) -> Setup {
        self.setup
    }

    /// The reports so far, oldest first.
    pub fn reports(&self) -> &[Report] {
        &self.reports
    }

    /// The squares struck so far with their answers, oldest first.
    pub fn shots(&self) -> &[Shot] {
        &self.shots
    }

    /// The answer given at that square, if it has been fired at.
    pub fn answer_at(&self, square: Square) -> Option<Answer> {
        self.shots.iter().find(|shot| shot.square == square).map(|shot| shot.answer)
    }

    /// The squares that may still be fired at, row by row.
    pub fn unshot(&self) -> impl Iterator<Item = Square> {
        let known = self.fired | self.water | self.setup.closed;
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
        } else if self.setup.closed.contains(square) {
            Err(ShotError::Closed(square))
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

    /// Adds a report. It may be about plain water, since an earlier shot of the same volley may
    /// be what showed that.
    pub fn record_report(&mut self, report: Report) -> Result<(), ShotError> {
        let Report::Square(shot) = report;
        if !self.is_water(shot.square) {
            self.check(shot.square)?;
        }
        if !self.setup.may_answer(shot.answer) {
            return Err(ShotError::NeverAnnounced(shot.answer));
        }
        self.push(report);
        Ok(())
    }

    fn push(&mut self, report: Report) {
        let Report::Square(shot) = report;
        self.reports.push(report);
        self.fired.insert(shot.square);
        self.shots.push(shot);
        if self.setup.spacing() == Spacing::Apart && shot.answer.struck() {
            self.mark_water(shot);
        }
    }

    /// Each hit of a wreck has marked its own diagonals, which leaves only the ends of its ring.
    /// That holds for straight ships alone: round a bend, a hit's diagonal may be the same ship.
    fn mark_water(&mut self, Shot { square, answer }: Shot) {
        if !self.setup.unit_list.iter().all(Unit::is_straight) {
            return;
        }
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

    /// What was known after the first `count` reports.
    pub fn after(&self, count: usize) -> Self {
        let mut earlier = Self::blank(self.setup);
        self.reports.iter().take(count).for_each(|&report| earlier.push(report));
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
        let own = self.setup.unit_list.get(unit)?;
        let answer = self.setup.last_answer(own)?;
        let earlier_twins = self.setup.unit_list.iter().take(unit).filter(|&it| it == own).count();
        (0..self.shots.len()).filter(|&nth| self.shots[nth].answer == answer).nth(earlier_twins)
    }
}

#[derive(Deserialize)]
struct Unchecked {
    #[serde(rename = "mode")]
    setup: Setup,
    #[serde(rename = "shots")]
    reports: Vec<Report>,
}

impl TryFrom<Unchecked> for Knowledge {
    type Error = ShotError;

    fn try_from(Unchecked { setup, reports }: Unchecked) -> Result<Self, Self::Error> {
        Self::with_reports(setup, reports)
    }
}
