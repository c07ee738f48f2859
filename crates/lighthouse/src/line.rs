use std::fmt;

use battleship_core::{Grid, Square};
use serde::{Deserialize, Serialize};

use crate::bits::{Bits, SIDE};

/// Something for each line of the largest grid, by [`Line::index`].
pub type ByLine<T> = [T; 2 * SIDE];

/// The rows, or the columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Axis {
    Rows,
    Columns,
}

/// A row or a column, counted from zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Line {
    Row(u8),
    Column(u8),
}

impl Axis {
    /// The rows first.
    pub const BOTH: [Self; 2] = [Self::Rows, Self::Columns];

    /// Its lines on that grid, from the top or the left.
    pub fn lines(self, grid: Grid) -> impl ExactSizeIterator<Item = Line> + Clone {
        match self {
            Self::Rows => (0..grid.height()).map(Line::Row as fn(u8) -> Line),
            Self::Columns => (0..grid.width()).map(Line::Column as fn(u8) -> Line),
        }
    }
}

impl Line {
    /// Every row of the grid, and then every column.
    pub fn all(grid: Grid) -> impl Iterator<Item = Self> + Clone {
        Axis::Rows.lines(grid).chain(Axis::Columns.lines(grid))
    }

    /// The row and the column of a square.
    pub const fn through(square: Square) -> [Self; 2] {
        [Self::Row(square.row()), Self::Column(square.column())]
    }

    /// `row` or `column`.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Row(_) => "row",
            Self::Column(_) => "column",
        }
    }

    pub(crate) const fn index(self) -> usize {
        match self {
            Self::Row(row) => row as usize,
            Self::Column(column) => SIDE + column as usize,
        }
    }

    /// Its squares on the largest grid.
    #[inline]
    pub(crate) fn squares(self) -> Bits {
        match self {
            Self::Row(row) => Bits::row(row),
            Self::Column(column) => Bits::column(column),
        }
    }
}

impl fmt::Display for Axis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::Rows { "rows" } else { "columns" })
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Row(row) => write!(f, "row {}", usize::from(row) + 1),
            Self::Column(column) => write!(f, "column {}", char::from(b'A'.saturating_add(column))),
        }
    }
}
