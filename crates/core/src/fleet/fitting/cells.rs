use std::{
    array,
    ops::{BitAnd, BitOr},
};

/// The side of the largest grid that a player may choose, with a margin.
pub const SIDE: usize = 13;

/// A set of squares of such a grid, in a few words so that a search can afford millions.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cells([u64; (SIDE * SIDE).div_ceil(64)]);

impl Cells {
    /// Every cell whose column and row pass the test.
    pub fn matching(test: impl Fn(usize, usize) -> bool) -> Self {
        let all = (0..SIDE * SIDE).map(|index| (index % SIDE, index / SIDE));
        all.filter(|&(column, row)| test(column, row)).collect()
    }

    pub fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    pub fn intersects(self, other: Self) -> bool {
        (self & other).0.iter().any(|&word| word != 0)
    }

    /// The first cell alone, row by row.
    pub fn first(self) -> Self {
        let mut first = Self::default();
        if let Some(word) = self.0.iter().position(|&word| word != 0) {
            first.0[word] = 1 << self.0[word].trailing_zeros();
        }
        first
    }
}

impl FromIterator<(usize, usize)> for Cells {
    fn from_iter<I: IntoIterator<Item = (usize, usize)>>(columns_and_rows: I) -> Self {
        let mut cells = Self::default();
        for index in columns_and_rows.into_iter().map(|(column, row)| row * SIDE + column) {
            cells.0[index / 64] |= 1 << (index % 64);
        }
        cells
    }
}

impl BitAnd for Cells {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl BitOr for Cells {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] | other.0[word]))
    }
}
