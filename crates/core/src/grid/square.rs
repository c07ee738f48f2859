use std::{fmt, str::FromStr};

use crate::{Grid, NotationError, serde_as_text};

/// A column letter and a row number. A1 is top left; squares sort row by row.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    row: u8,
    column: u8,
}

impl Square {
    /// The square in that column and row, counted from zero, if any grid could hold it.
    pub fn new(column: u8, row: u8) -> Option<Self> {
        let square = Self { row, column };
        Grid::LARGEST.contains(square).then_some(square)
    }

    pub(crate) const fn at(column: u8, row: u8) -> Self {
        Self { row, column }
    }

    /// The column, counted from zero.
    pub const fn column(self) -> u8 {
        self.column
    }

    /// The row, counted from zero.
    pub const fn row(self) -> u8 {
        self.row
    }

    /// The column's letter.
    pub const fn letter(self) -> char {
        (b'A' + self.column) as char
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.letter(), self.row + 1)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Square {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Grid::LARGEST.parse_square(text)
    }
}

serde_as_text!(Square);
