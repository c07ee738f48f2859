use std::{array, ops::BitOr};

use crate::{Grid, Square};

/// A set of squares on any grid: one word of bits a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SquareSet([u32; Grid::LARGEST.height() as usize]);

impl SquareSet {
    pub(crate) const EMPTY: Self = Self([0; _]);

    /// Whether the square is in the set.
    pub fn contains(&self, square: Square) -> bool {
        self.0[usize::from(square.row())] >> square.column() & 1 == 1
    }

    /// Adds the square.
    pub fn insert(&mut self, square: Square) {
        self.0[usize::from(square.row())] |= 1 << square.column();
    }

    /// The squares, row by row.
    pub fn iter(&self) -> impl Iterator<Item = Square> + use<> {
        let set = *self;
        Grid::LARGEST.squares().filter(move |&square| set.contains(square))
    }

    /// How many squares it has.
    pub fn len(&self) -> usize {
        self.0.iter().map(|row| row.count_ones() as usize).sum()
    }

    /// Whether it has no squares.
    pub fn is_empty(&self) -> bool {
        *self == Self::EMPTY
    }

    /// Whether the sets share a square.
    pub fn intersects(&self, other: &Self) -> bool {
        self.0.iter().zip(other.0).any(|(ours, theirs)| ours & theirs != 0)
    }

    /// These squares and all that touch them, even at a corner. Some may lie beyond a grid.
    pub(crate) fn with_ring(&self) -> Self {
        Self(array::from_fn(|row| {
            let near =
                self.0[row.saturating_sub(1)] | self.0[row] | self.0.get(row + 1).unwrap_or(&0);
            near << 1 | near | near >> 1
        }))
    }

    /// Whether every square of this set is in the other.
    pub(crate) fn is_subset(&self, other: &Self) -> bool {
        self.0.iter().zip(other.0).all(|(ours, theirs)| ours & !theirs == 0)
    }
}

impl BitOr for SquareSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(array::from_fn(|row| self.0[row] | other.0[row]))
    }
}

impl FromIterator<Square> for SquareSet {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        let mut set = Self::default();
        squares.into_iter().for_each(|square| set.insert(square));
        set
    }
}
