//! A game played elsewhere, as it is copied in by hand.

mod finding;
mod history;

use std::mem;

use battleship_core::{Knowledge, Mode, Setup, Shot, Square};

pub use finding::{Finding, sinkings_last};
pub use history::History;

/// The answers entered in the solver. Each setup keeps its own, so that switching loses none.
#[derive(Clone, Debug, PartialEq)]
pub struct Worksheet {
    pub setup: Setup,
    /// The first of a setup is the one shown. Any other came in an import, and waits behind it.
    pub(super) positions: Vec<Knowledge>,
}

/// A change to the answers on show.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// Adds an answer, or corrects the one that its square already has.
    Enter(Shot),
    Erase(Square),
    /// Puts an erased answer back at its place in the order.
    Insert(usize, Shot),
    Clear,
    /// Puts cleared answers back, in front of any that were waiting behind them.
    Restore(Vec<Shot>),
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

    /// Gives the edit that takes this one back, or `None` if it changed nothing.
    pub fn apply(&mut self, edit: &Edit) -> Option<Edit> {
        let mut shots = self.knowledge().shots().to_vec();
        let place_of = |square| shots.iter().position(|shot| shot.square == square);
        let inverse = match *edit {
            Edit::Enter(shot) if shots.contains(&shot) => return None,
            Edit::Enter(shot) => match place_of(shot.square) {
                Some(place) => Edit::Enter(mem::replace(&mut shots[place], shot)),
                None => {
                    shots.push(shot);
                    Edit::Erase(shot.square)
                }
            },
            Edit::Erase(square) => match place_of(square)? {
                _ if shots.len() == 1 => return self.apply(&Edit::Clear),
                place => Edit::Insert(place, shots.remove(place)),
            },
            Edit::Insert(place, shot) => {
                shots.insert(place.min(shots.len()), shot);
                Edit::Erase(shot.square)
            }
            Edit::Clear => {
                self.positions.remove(self.shown()?);
                return Some(Edit::Restore(shots));
            }
            Edit::Restore(ref cleared) => {
                self.positions.insert(0, Knowledge::with_shots(self.setup, cleared).ok()?);
                return Some(Edit::Clear);
            }
        };
        let edited = Knowledge::with_shots(self.setup, &shots).ok()?;
        match self.shown() {
            Some(index) => self.positions[index] = edited,
            None => self.positions.push(edited),
        }
        Some(inverse)
    }

    /// Takes in another sheet, and says whether any of its positions has to wait behind one here.
    pub fn merge(&mut self, other: Self) -> bool {
        self.positions.retain(|ours| !ours.shots().is_empty());
        if self.positions.is_empty() {
            self.setup = other.setup;
        }
        let continues = |later: &Knowledge, earlier: &Knowledge| {
            later.setup() == earlier.setup() && later.shots().starts_with(earlier.shots())
        };
        let mut waits = false;
        for theirs in other.positions.into_iter().filter(|theirs| !theirs.shots().is_empty()) {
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
