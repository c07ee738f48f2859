//! A game played elsewhere, as it is copied in by hand.

mod finding;
mod history;
mod strike;

use std::mem;

use battleship_core::{AnsweredMove, Knowledge, Mode, Move, Report, Setup, Square};

pub use finding::{Finding, sinkings_last};
pub use history::History;
pub use strike::PartialStrike;

/// The answers entered in the solver. Each setup keeps its own, so that switching loses none.
#[derive(Clone, Debug, PartialEq)]
pub struct Worksheet {
    pub setup: Setup,
    /// The first of a setup is the one shown. Any other came in an import, and waits behind it.
    pub(crate) positions: Vec<Knowledge>,
}

/// A change to the answers on show.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// Adds an answer, or corrects the one that its square already has.
    Enter(Report),
    /// Takes away the move that struck that square, or else the sonar that was aimed there.
    Erase(Square),
    /// Puts a move at that place in the order.
    Insert(usize, AnsweredMove),
    Remove(usize),
    Clear,
    /// Puts cleared moves back, in front of any that were waiting behind them.
    Restore(Vec<AnsweredMove>),
}

impl Default for Worksheet {
    fn default() -> Self {
        Self { setup: Mode::Classic.setup(), positions: Vec::new() }
    }
}

impl Worksheet {
    pub fn knowledge(&self) -> Knowledge {
        self.shown()
            .map_or_else(|| Knowledge::blank(self.setup), |index| self.positions[index].clone())
    }

    /// Gives the edit that takes this one back. `None` if it changed nothing, or would have left a
    /// weapon used without its load.
    pub fn apply(&mut self, edit: &Edit) -> Option<Edit> {
        let mut moves = self.knowledge().moves();
        let inverse = match *edit {
            Edit::Enter(report) => match report.shot().and_then(|shot| find(&moves, shot.square)) {
                Some((place, nth)) if moves[place].reports[nth] == report => return None,
                Some((place, nth)) => {
                    Edit::Enter(mem::replace(&mut moves[place].reports[nth], report))
                }
                None => return self.apply(&Edit::Insert(moves.len(), report.into())),
            },
            Edit::Erase(square) => {
                let sonar = || moves.iter().rposition(|it| it.action == Move::Sonar(square));
                let place = find(&moves, square).map(|(place, _)| place).or_else(sonar)?;
                return self.apply(&Edit::Remove(place));
            }
            Edit::Insert(place, ref answered) => {
                let place = place.min(moves.len());
                moves.insert(place, answered.clone());
                // Version 1 of the history can store only an erasure.
                match answered.action {
                    Move::Volley(ref squares) => Edit::Erase(*squares.first()?),
                    _ => Edit::Remove(place),
                }
            }
            Edit::Remove(place) if place >= moves.len() => return None,
            Edit::Remove(_) if moves.len() == 1 => return self.apply(&Edit::Clear),
            Edit::Remove(place) => Edit::Insert(place, moves.remove(place)),
            Edit::Clear => {
                self.positions.remove(self.shown()?);
                return Some(Edit::Restore(moves));
            }
            Edit::Restore(ref cleared) => {
                self.positions.insert(0, Knowledge::with_moves(self.setup, cleared).ok()?);
                return Some(Edit::Clear);
            }
        };
        let edited = Knowledge::with_moves(self.setup, &moves).ok()?;
        match self.shown() {
            Some(index) => self.positions[index] = edited,
            None => self.positions.push(edited),
        }
        Some(inverse)
    }

    /// Takes in another sheet, and says whether any of its positions has to wait behind one here.
    pub fn merge(&mut self, other: Self) -> bool {
        self.positions.retain(|ours| !ours.reports().is_empty());
        if self.positions.is_empty() {
            self.setup = other.setup;
        }
        let continues = |later: &Knowledge, earlier: &Knowledge| {
            later.setup() == earlier.setup() && later.reports().starts_with(&earlier.reports())
        };
        let mut waits = false;
        for theirs in other.positions.into_iter().filter(|theirs| !theirs.reports().is_empty()) {
            if self.positions.iter().any(|ours| continues(ours, &theirs)) {
                continue;
            }
            self.positions.retain(|ours| !continues(&theirs, ours));
            waits |= self.positions.iter().any(|ours| ours.setup() == theirs.setup());
            self.positions.push(theirs);
        }
        waits
    }

    fn shown(&self) -> Option<usize> {
        self.positions.iter().position(|position| position.setup() == self.setup)
    }
}

/// The places of the move that struck the square, and of that report among the move's.
fn find(moves: &[AnsweredMove], square: Square) -> Option<(usize, usize)> {
    let is_there = |report: &Report| report.shot().is_some_and(|shot| shot.square == square);
    moves
        .iter()
        .enumerate()
        .find_map(|(place, it)| Some((place, it.reports.iter().position(is_there)?)))
}
