//! The game that a puzzle and the Voyage's dodging missions are both played by.

use battleship_core::{Answer, Knowledge, Placement, Shot, ShotError, Square, SquareSet, Unit};
use battleship_engine::{Defence, defend};

/// A try against a fleet that lies wherever fits the answers and suits the player least.
///
/// A shot that strikes nothing vital costs a shell, and an empty rack ends the try.
#[derive(Clone, Debug, PartialEq)]
pub struct Dodging {
    start: Knowledge,
    /// The units that were destroyed before the try, and are drawn.
    wrecks: Vec<(Unit, Placement)>,
    shells: usize,
    defence: Defence,
}

impl Dodging {
    /// `None` if no fleet fits the position, or too many do.
    pub fn new(start: Knowledge, wrecks: Vec<(Unit, Placement)>, shells: usize) -> Option<Self> {
        let defence = defend(&start, most_shots(&start, shells), &[])?;
        Some(Self { start, wrecks, shells, defence })
    }

    /// The try after those shots in place of its own, as far as they could have been fired.
    #[must_use]
    pub fn with_shots(self, squares: &[Square]) -> Self {
        let most = most_shots(&self.start, self.shells);
        let Some(defence) = defend(&self.start, most, squares) else { return self };
        let longer = Self { defence, ..self };
        let wasted = longer.shots().iter().enumerate().filter(|(_, shot)| longer.is_wasted(shot));
        match wasted.map(|(nth, _)| nth + 1).nth(longer.shells - 1) {
            Some(last) if last < longer.shots().len() => longer.with_shots(&squares[..last]),
            _ => longer,
        }
    }

    /// Fires at the square. On an error nothing changes.
    pub fn fire(&mut self, square: Square) -> Result<(), ShotError> {
        self.check(square)?;
        *self = self.clone().with_shots(&[self.squares(), vec![square]].concat());
        Ok(())
    }

    /// Whether the square may be fired at.
    pub fn check(&self, square: Square) -> Result<(), ShotError> {
        if self.is_lost() { Err(ShotError::GameOver) } else { self.knowledge().check(square) }
    }

    /// The position, and then each shot with its answer.
    pub fn knowledge(&self) -> &Knowledge {
        &self.defence.knowledge
    }

    /// The shots of this try.
    pub fn shots(&self) -> &[Shot] {
        &self.knowledge().shots()[self.start.shots().len()..]
    }

    /// Where they fell.
    pub fn squares(&self) -> Vec<Square> {
        self.shots().iter().map(|shot| shot.square).collect()
    }

    /// Where the fleet could be, and what let it get away.
    pub fn defence(&self) -> &Defence {
        &self.defence
    }

    /// The destroyed units whose places are known. The answers alone never place a plane.
    pub fn wrecks(&self) -> Vec<(Unit, Placement)> {
        match self.start.setup().has_planes() {
            true => self.wrecks.clone(),
            false => self.knowledge().wrecks(),
        }
    }

    /// The squares where something that is still afloat may lie.
    pub fn possible(&self) -> SquareSet {
        let is_clear =
            |&square: &Square| !self.wrecks.iter().any(|&(it, at)| it.covers(at, square));
        self.defence.live.iter().copied().filter(is_clear).collect()
    }

    /// A shot that keeps the win, while there is one.
    pub fn sure_shot(&self) -> Option<Square> {
        if self.knowledge().is_won() {
            return None;
        }
        let (guess, mut after) = (self.possible().iter().next()?, self.clone());
        after.fire(guess).ok().filter(|()| self.defence.slip.is_none())?;
        Some(after.defence.slip.map_or(guess, |slip| slip.better))
    }

    /// The first and the last corner of the part of the grid that matters. It holds every square
    /// where something afloat may lie at the start, and is at least that many squares each way.
    pub fn corners(&self, least: u8) -> [Square; 2] {
        let (start, grid) = (self.clone().with_shots(&[]), self.start.setup().grid());
        let wrecks = start.wrecks();
        let hits = self.start.shots().iter().filter(|it| it.answer.struck()).map(|it| it.square);
        let wounds = hits.filter(|&hit| !wrecks.iter().any(|&(unit, at)| unit.covers(at, hit)));
        let squares: Vec<_> = start.possible().iter().chain(wounds).collect();
        let span = |along: fn(Square) -> u8, side: u8| {
            let places = || squares.iter().map(|&square| along(square));
            let (first, last) = (places().min().unwrap_or(0), places().max().unwrap_or(0));
            let length = (last - first + 1).max(least).min(side);
            let first = first.saturating_sub((length - (last - first + 1)) / 2).min(side - length);
            [first, first + length - 1]
        };
        let (columns, rows) =
            (span(Square::column, grid.width()), span(Square::row, grid.height()));
        [0, 1].map(|end| Square::new(columns[end], rows[end]).unwrap_or(grid.corner()))
    }

    /// The size of the rack.
    pub fn shells(&self) -> usize {
        self.shells
    }

    /// What is left of it.
    pub fn shells_left(&self) -> usize {
        self.shells - self.shots().iter().filter(|shot| self.is_wasted(shot)).count()
    }

    /// Whether the rack is empty.
    pub fn is_lost(&self) -> bool {
        self.shells_left() == 0
    }

    /// Whether the shot cost a shell.
    pub fn is_wasted(&self, shot: &Shot) -> bool {
        shot.answer == Answer::Miss || self.start.setup().has_planes() && !shot.answer.destroyed()
    }
}

/// The length of the longest try that wins.
fn most_shots(start: &Knowledge, shells: usize) -> usize {
    start.setup().vital_squares() - start.vital_hits() + shells - 1
}
