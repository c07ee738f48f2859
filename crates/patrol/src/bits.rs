use std::{
    iter,
    ops::{BitAnd, BitOr, BitOrAssign, Sub},
};

use battleship_core::{Grid, Square, SquareSet};

const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;

/// A set of squares within 8×8, the largest sea, in one word. Squares beyond that are left out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bits(u64);

impl Bits {
    /// No square.
    pub const NONE: Self = Self(0);
    pub(crate) const ALL: Self = Self(u64::MAX);
    pub(crate) const SIDE: u8 = 8;

    /// Just that square.
    pub fn of(square: Square) -> Self {
        let is_within = square.row() < Self::SIDE && square.column() < Self::SIDE;
        if is_within { Self(1 << (square.row() * 8 + square.column())) } else { Self::NONE }
    }

    /// Every straight run of that length within these squares.
    pub fn runs(self, length: usize) -> impl Iterator<Item = Self> {
        let across = (1 << length) - 1;
        let down = FIRST_COLUMN >> (8 * (8 - length));
        let from = move |nth: usize| {
            let across = (nth % 8 + length <= 8).then(|| Self(across << nth));
            let down = (length > 1 && nth / 8 + length <= 8).then(|| Self(down << nth));
            across.into_iter().chain(down)
        };
        self.indices().flat_map(from).filter(move |&run| self.covers(run))
    }

    /// Whether the square is in the set.
    pub fn contains(self, square: Square) -> bool {
        self.meets(Self::of(square))
    }

    /// Whether the sets share a square.
    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// Whether every square of the other set is in this one.
    pub fn covers(self, other: Self) -> bool {
        (other - self).is_empty()
    }

    /// Whether it has no squares.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// How many squares it has.
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Eight times the row plus the column of each square, in order.
    pub fn indices(self) -> impl Iterator<Item = usize> {
        let mut rest = self.0;
        iter::from_fn(move || {
            let first = (rest != 0).then(|| rest.trailing_zeros() as usize)?;
            rest &= rest - 1;
            Some(first)
        })
    }

    /// The squares, row by row.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        self.indices().filter_map(|nth| Square::new(nth as u8 % 8, nth as u8 / 8))
    }

    /// These squares and all that share a side with them.
    pub fn with_sides(self) -> Self {
        self.wider() | self.taller()
    }

    /// These squares and all that touch them, even at a corner.
    pub(crate) fn with_ring(self) -> Self {
        self.wider().taller()
    }

    pub(crate) fn wider(self) -> Self {
        Self(self.0 | (self.0 << 1 & !FIRST_COLUMN) | (self.0 & !FIRST_COLUMN) >> 1)
    }

    pub(crate) fn taller(self) -> Self {
        Self(self.0 | self.0 << 8 | self.0 >> 8)
    }

    /// All that is no more than that many steps away, across plus down.
    pub(crate) fn within(self, steps: u8) -> Self {
        (0..steps).fold(self, |near, _| near.with_sides())
    }

    /// The whole of each row that holds one of these squares.
    pub(crate) fn rows(self) -> Self {
        (1..Self::SIDE).fold(self, |rows, _| rows.wider())
    }

    /// The whole of each column that holds one of these squares.
    pub(crate) fn columns(self) -> Self {
        (1..Self::SIDE).fold(self, |columns, _| columns.taller())
    }

    pub(crate) fn whole(grid: Grid) -> Self {
        let row = (1 << grid.width()) - 1;
        Self((FIRST_COLUMN >> (8 * (8 - grid.height()))) * row)
    }

    pub(crate) fn edge(grid: Grid) -> Self {
        let whole = Self::whole(grid);
        let outside = (Self::ALL - whole).with_sides();
        whole & (outside | Self(0xff81_8181_8181_81ff))
    }

    pub(crate) fn corners(grid: Grid) -> Self {
        let top = 1 | 1 << (grid.width() - 1);
        Self(top | top << (8 * (grid.height() - 1)))
    }

    /// Turned half round about the centre of the grid.
    pub(crate) fn mirrored(self, grid: Grid) -> Self {
        Self(self.0.reverse_bits() >> (8 * (8 - grid.height()) + 8 - grid.width()))
    }
}

impl BitOr for Bits {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Bits {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitAnd for Bits {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Bits {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<Square> for Bits {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        squares.into_iter().map(Self::of).collect()
    }
}

impl FromIterator<Self> for Bits {
    fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
        sets.into_iter().fold(Self::NONE, Self::bitor)
    }
}

impl From<SquareSet> for Bits {
    fn from(set: SquareSet) -> Self {
        Self::ALL.squares().filter(|&square| set.contains(square)).collect()
    }
}

impl From<Bits> for SquareSet {
    fn from(bits: Bits) -> Self {
        bits.squares().collect()
    }
}
