//! Sets of squares that can be moved a step at once, which core's `SquareSet` cannot.

use std::{
    array, iter,
    ops::{BitAnd, BitOr, BitOrAssign, Sub},
};

use battleship_core::{Facing, Setup, Square};

/// The longest side of a grid.
pub const SIDE: usize = *Setup::SIDES.end() as usize;

/// The bits from one row to the next. The spare ones catch a step off either side.
const STRIDE: usize = 16;
const ROWS_A_WORD: usize = 64 / STRIDE;
const FIRST_ROW: u64 = (1 << SIDE) - 1;
const FIRST_COLUMN: u64 = 0x0001_0001_0001_0001;

/// A set of squares of the largest grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bits([u64; SIDE / ROWS_A_WORD]);

impl Bits {
    pub const EMPTY: Self = Self([0; _]);
    const ALL: Self = Self([FIRST_ROW * FIRST_COLUMN; _]);

    /// Empty if the square is beyond the largest grid.
    #[inline]
    pub fn of(square: Square) -> Self {
        Self::row(square.row()) & Self::column(square.column())
    }

    #[inline]
    pub fn row(row: u8) -> Self {
        let (word, within) = (usize::from(row) / ROWS_A_WORD, usize::from(row) % ROWS_A_WORD);
        Self(array::from_fn(|nth| if nth == word { FIRST_ROW << (within * STRIDE) } else { 0 }))
    }

    #[inline]
    pub fn column(column: u8) -> Self {
        if usize::from(column) < SIDE { Self([FIRST_COLUMN << column; _]) } else { Self::EMPTY }
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] == 0
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub fn contains(self, square: Square) -> bool {
        self.meets(Self::of(square))
    }

    #[inline]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline]
    pub fn is_within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    #[inline]
    pub fn first(self) -> Option<Square> {
        let word = self.0.iter().position(|&word| word != 0)?;
        let index = word * 64 + self.0[word].trailing_zeros() as usize;
        Square::new((index % STRIDE) as u8, (index / STRIDE) as u8)
    }

    /// The squares, row by row.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Square> + Clone {
        iter::from_fn(move || self.first().inspect(|&square| self = self - Self::of(square)))
    }

    /// Every square moved one step. Those that leave the largest grid are lost.
    #[inline]
    pub fn step(self, facing: Facing) -> Self {
        const CARRY: usize = 64 - STRIDE;
        let [a, b, c] = self.0;
        match facing {
            Facing::Left => Self([a >> 1, b >> 1, c >> 1]) & Self::ALL,
            Facing::Right => Self([a << 1, b << 1, c << 1]) & Self::ALL,
            Facing::Up => Self([a >> STRIDE | b << CARRY, b >> STRIDE | c << CARRY, c >> STRIDE]),
            Facing::Down => Self([a << STRIDE, b << STRIDE | a >> CARRY, c << STRIDE | b >> CARRY]),
        }
    }

    #[inline]
    fn left_and_right(self) -> Self {
        self.step(Facing::Left) | self.step(Facing::Right)
    }

    #[inline]
    fn above_and_below(self) -> Self {
        self.step(Facing::Up) | self.step(Facing::Down)
    }

    /// The other squares that share a side with these.
    #[inline]
    pub fn sides(self) -> Self {
        (self.left_and_right() | self.above_and_below()) - self
    }

    /// The squares that lie diagonally next to any of these, which may include some of these.
    #[inline]
    pub fn corners(self) -> Self {
        self.left_and_right().above_and_below()
    }

    /// The other squares that touch these, even at a corner.
    #[inline]
    pub fn ring(self) -> Self {
        (self.sides() | self.corners()) - self
    }

    /// The seed, and those of these squares that are joined to it side by side.
    #[inline]
    pub fn run_from(self, seed: Self) -> Self {
        let mut run = seed;
        while run.sides().meets(self) {
            run |= run.sides() & self;
        }
        run
    }

    /// The groups of squares that are joined side by side.
    #[inline]
    pub fn runs(mut self) -> impl Iterator<Item = Self> {
        iter::from_fn(move || {
            let run = self.run_from(Self::of(self.first()?));
            self = self - run;
            Some(run)
        })
    }
}

impl BitAnd for Bits {
    type Output = Self;

    #[inline]
    fn bitand(self, Self([x, y, z]): Self) -> Self {
        Self([self.0[0] & x, self.0[1] & y, self.0[2] & z])
    }
}

impl BitOr for Bits {
    type Output = Self;

    #[inline]
    fn bitor(self, Self([x, y, z]): Self) -> Self {
        Self([self.0[0] | x, self.0[1] | y, self.0[2] | z])
    }
}

impl BitOrAssign for Bits {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl Sub for Bits {
    type Output = Self;

    #[inline]
    fn sub(self, Self([x, y, z]): Self) -> Self {
        Self([self.0[0] & !x, self.0[1] & !y, self.0[2] & !z])
    }
}

/// The union.
impl FromIterator<Self> for Bits {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
        sets.into_iter().fold(Self::EMPTY, Self::bitor)
    }
}

impl FromIterator<Square> for Bits {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        squares.into_iter().map(Self::of).collect()
    }
}
