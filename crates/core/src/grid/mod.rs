//! Squares, the grid that holds them, and how they are written.

mod notation;
mod square;
mod square_set;

pub use notation::{Command, NotationError};
pub use square::Square;
pub use square_set::SquareSet;

use crate::Facing;

/// The rectangle of squares that a game is played on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid {
    width: u8,
    height: u8,
}

impl Grid {
    /// Every grid fits inside this one.
    pub(crate) const LARGEST: Self = Self::new(26, 12);

    pub(crate) const fn new(width: u8, height: u8) -> Self {
        Self { width, height }
    }

    /// The number of columns.
    pub const fn width(self) -> u8 {
        self.width
    }

    /// The number of rows.
    pub const fn height(self) -> u8 {
        self.height
    }

    /// The number of squares.
    pub const fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    /// A1.
    pub const fn corner(self) -> Square {
        Square::at(0, 0)
    }

    /// Whether the square lies on this grid.
    pub const fn contains(self, square: Square) -> bool {
        square.column() < self.width && square.row() < self.height
    }

    /// The square in that column and row, counted from zero, if it is on the grid.
    pub fn square(self, column: i32, row: i32) -> Option<Square> {
        let square = Square::at(column.try_into().ok()?, row.try_into().ok()?);
        self.contains(square).then_some(square)
    }

    /// Every square, row by row.
    pub fn squares(self) -> impl Iterator<Item = Square> + Clone {
        (0..self.area()).filter_map(move |index| self.square_at(index))
    }

    /// Where a square of this grid comes in [`Grid::squares`].
    pub const fn index(self, square: Square) -> usize {
        square.row() as usize * self.width as usize + square.column() as usize
    }

    /// The inverse of [`Grid::index`].
    pub fn square_at(self, index: usize) -> Option<Square> {
        let width = usize::from(self.width);
        (index < self.area()).then(|| Square::at((index % width) as u8, (index / width) as u8))
    }

    /// The square that many columns right and rows down. It never wraps round an edge.
    pub fn offset(self, square: Square, (right, down): (i32, i32)) -> Option<Square> {
        self.square(i32::from(square.column()) + right, i32::from(square.row()) + down)
    }

    /// The squares of the 3×3 round this one that lie on the grid, row by row.
    pub fn block(self, centre: Square) -> impl Iterator<Item = Square> {
        (0..9).filter_map(move |nth| self.offset(centre, (nth % 3 - 1, nth / 3 - 1)))
    }

    /// The squares that share a side with this one.
    pub fn neighbours(self, square: Square) -> impl Iterator<Item = Square> {
        Facing::ALL.into_iter().filter_map(move |facing| self.offset(square, facing.step()))
    }
}
