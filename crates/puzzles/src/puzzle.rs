use battleship_core::{Answer, Class, Facing, Knowledge, Mode, Placement, Shot, Square, Unit};

use crate::Dodging;

/// A late position, and the fewest shells that are sure to finish it.
///
/// It holds only what a board shows. Every destroyed unit is drawn, so nothing hangs on the order
/// in which the shots were fired.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(crate) mode: Mode,
    pub(crate) shells: usize,
    /// For each unit of the mode, its place if it is destroyed.
    pub(crate) wrecks: Vec<Option<Placement>>,
    /// Every square that was struck, apart from those that a wreck implies.
    pub(crate) hits: Vec<Square>,
    pub(crate) misses: Vec<Square>,
}

impl Puzzle {
    /// `wrecks` has a place for each unit that is destroyed. `None` if the position is not of a mode.
    pub fn new(position: &Knowledge, wrecks: &[Option<Placement>], shells: usize) -> Option<Self> {
        let (mode, wrecks) = (position.setup().mode()?, wrecks.to_vec());
        let mut puzzle = Self { mode, shells, wrecks, hits: Vec::new(), misses: Vec::new() };
        let implied = puzzle.position();
        for square in implied.unshot() {
            match position.answer_at(square) {
                Some(Answer::Miss) => puzzle.misses.push(square),
                Some(_) => puzzle.hits.push(square),
                None => {}
            }
        }
        Some(puzzle)
    }

    /// The game that it comes from.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// A new try. Its rack has a shell for each shot that need strike nothing vital, and one more,
    /// which loses.
    pub fn begin(&self) -> Dodging {
        let start = self.position();
        let spare = self.shells - (start.setup().vital_squares() - start.vital_hits());
        Dodging::new(start, self.wrecks().collect(), spare + 1)
            .expect("each puzzle has been proved")
    }

    /// The fewest shots that are sure to finish it.
    pub fn shells(&self) -> usize {
        self.shells
    }

    /// The destroyed units, with their places.
    pub fn wrecks(&self) -> impl Iterator<Item = (Unit, Placement)> {
        let units = self.mode.setup().units().into_iter();
        units.zip(&self.wrecks).filter_map(|(unit, at)| Some((unit, (*at)?)))
    }

    /// The positions in the fleet of the other units.
    pub fn afloat(&self) -> impl Iterator<Item = usize> {
        (0..self.wrecks.len()).filter(|&unit| self.wrecks[unit].is_none())
    }

    /// The shots so far: first those that made each wreck, then the other hits, then the misses.
    pub fn position(&self) -> Knowledge {
        let (setup, mut shots) = (self.mode.setup(), Vec::new());
        let all = |answer| move |square| Shot { square, answer };
        for (unit, at) in self.wrecks() {
            let last = if unit.class() == Class::Plane {
                Answer::Nose
            } else {
                shots.extend(unit.squares(setup.grid(), at).skip(1).map(all(Answer::Hit)));
                Answer::Sunk(unit.class())
            };
            shots.push(Shot { square: at.head, answer: last });
        }
        shots.extend(self.hits.iter().copied().map(all(Answer::Hit)));
        shots.extend(self.misses.iter().copied().map(all(Answer::Miss)));
        Knowledge::with_shots(setup, &shots).expect("no square of a puzzle has two answers")
    }

    /// After that many quarter turns clockwise.
    pub(crate) fn turned(self, turns: usize) -> Self {
        (0..turns).fold(self, |puzzle, _| puzzle.moved(|column, row, last| (last - row, column)))
    }

    pub(crate) fn mirrored(self) -> Self {
        self.moved(|column, row, last| (last - column, row))
    }

    /// `to` is given a square's column and row, and the last of either.
    fn moved(self, to: fn(u8, u8, u8) -> (u8, u8)) -> Self {
        let (setup, grid) = (self.mode.setup(), self.mode.setup().grid());
        let image = |square: Square| {
            let (column, row) = to(square.column(), square.row(), grid.width() - 1);
            Square::new(column, row).expect("the grid is square")
        };
        let place = |(unit, at): (Unit, Option<Placement>)| {
            let squares: Vec<_> = unit.squares(grid, at?).map(image).collect();
            // Either end of a ship may now be its head.
            let ways = |&head: &Square| Facing::ALL.map(|facing| Placement::new(head, facing));
            squares.iter().flat_map(ways).find(|&at| {
                unit.fits(grid, at) && squares.iter().all(|&square| unit.covers(at, square))
            })
        };
        Self {
            wrecks: setup.units().into_iter().zip(self.wrecks).map(place).collect(),
            hits: self.hits.into_iter().map(image).collect(),
            misses: self.misses.into_iter().map(image).collect(),
            ..self
        }
    }
}
