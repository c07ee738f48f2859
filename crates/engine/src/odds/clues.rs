//! What the units not yet laid have to account for.

use crate::{position::Position, squares::Squares};

/// A search takes one of the squares and tries each unit over it. If only sonar has been there, it
/// also tries leaving the square empty. Every step is checked against the counts, so a fleet that
/// disagrees with one is dropped before the rest of it is laid.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Clues {
    /// The hits not yet covered, and the sounded squares not yet decided.
    pub squares: Squares,
    /// For each of the position's soundings, the ship squares that it still lacks.
    counts: Vec<u8>,
}

impl Clues {
    pub fn of(position: &Position) -> Self {
        let counts = position.soundings.iter().map(|sounding| sounding.count as u8);
        Self { squares: position.clued, counts: counts.collect() }
    }

    /// What is left once a unit lies on these squares, if it may.
    pub fn after_unit(&self, position: &Position, unit: Squares) -> Option<Self> {
        if unit.intersects(position.clued - self.squares) {
            return None;
        }
        let mut counts = self.counts.clone();
        for (count, sounding) in counts.iter_mut().zip(&position.soundings) {
            *count = count.checked_sub((unit & sounding.squares).len() as u8)?;
        }
        Self { squares: self.squares - unit, counts }.settled(position)
    }

    /// What is left if that square is empty, if it may be.
    pub fn after_water(&self, position: &Position, square: usize) -> Option<Self> {
        if position.hits.contains(square) {
            return None;
        }
        let mut next = self.clone();
        next.squares.remove(square);
        next.settled(position)
    }

    /// Empties the rest of each sounding that has its count. `None` if another can no longer
    /// reach its own.
    fn settled(mut self, position: &Position) -> Option<Self> {
        let soundings = || position.soundings.iter().map(|it| it.squares).zip(&self.counts);
        for (squares, _) in soundings().filter(|&(_, &count)| count == 0) {
            self.squares = self.squares - squares;
        }
        let has_room = soundings().all(|(all, &count)| (all & self.squares).len() >= count.into());
        has_room.then_some(self)
    }
}
