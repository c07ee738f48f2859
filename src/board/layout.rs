use std::ops::Range;

use battleship_core::{Facing, Grid, Square};

use crate::{skin::SQUARE, text};

/// How a grid lies on the screen. Upright, its letters run down the side.
#[derive(Clone, Copy)]
pub struct Layout {
    pub grid: Grid,
    pub corners: Option<[Square; 2]>,
    pub upright: bool,
}

impl Layout {
    pub fn columns(self) -> i32 {
        self.turn(self.shown()).0.len() as i32
    }

    pub fn rows(self) -> i32 {
        self.turn(self.shown()).1.len() as i32
    }

    /// The square at that place on the screen, or the nearest one.
    pub fn square(self, x: i32, y: i32) -> Square {
        let (column, row) =
            self.turn((x.clamp(0, self.columns() - 1), y.clamp(0, self.rows() - 1)));
        let (columns, rows) = self.shown();
        self.grid
            .square(columns.start + column, rows.start + row)
            .expect("it was clamped to the grid")
    }

    /// The squares across the screen at that height.
    pub fn row(self, y: i32) -> impl Iterator<Item = Square> {
        (0..self.columns()).map(move |x| self.square(x, y))
    }

    /// The inverse of [`Layout::square`].
    pub fn place(self, square: Square) -> (i32, i32) {
        let (columns, rows) = self.shown();
        self.turn((
            i32::from(square.column()) - columns.start,
            i32::from(square.row()) - rows.start,
        ))
    }

    /// The middle of the square, in the picture's own measure.
    pub fn middle(self, square: Square) -> (i32, i32) {
        let (x, y) = self.place(square);
        (x * SQUARE + SQUARE / 2, y * SQUARE + SQUARE / 2)
    }

    /// What turns a drawing that faces up so that it faces that way. Upright, the axes are swapped.
    pub fn orientation(self, facing: Facing) -> String {
        let degrees = match facing {
            Facing::Up => 0,
            Facing::Right => 90,
            Facing::Down => 180,
            Facing::Left => -90,
        };
        let mirror = if self.upright { "matrix(0,1,1,0,0,0) " } else { "" };
        format!("{mirror}rotate({degrees}deg)")
    }

    /// Where a navigation key leads. Arrows follow the screen.
    pub fn step(self, from: Square, key: &str) -> Option<Square> {
        let (x, y) = self.place(from);
        let (x, y) = match key {
            "ArrowLeft" => (x - 1, y),
            "ArrowRight" => (x + 1, y),
            "ArrowUp" => (x, y - 1),
            "ArrowDown" => (x, y + 1),
            "Home" => (0, y),
            "End" => (self.columns(), y),
            "PageUp" => (x, 0),
            "PageDown" => (x, self.rows()),
            _ => return None,
        };
        Some(self.square(x, y))
    }

    pub fn top_labels(self) -> Vec<String> {
        self.labels().0
    }

    pub fn side_labels(self) -> Vec<String> {
        self.labels().1
    }

    fn labels(self) -> (Vec<String>, Vec<String>) {
        let (columns, rows) = self.shown();
        let letters = text::lettering(self.grid).letters().skip(columns.start as usize);
        let letters = letters.take(columns.len()).map(String::from).collect();
        self.turn((letters, rows.map(|row| (row + 1).to_string()).collect()))
    }

    /// The columns and the rows of the grid that are drawn.
    fn shown(self) -> (Range<i32>, Range<i32>) {
        let Some([first, last]) = self.corners else {
            return (0..self.grid.width().into(), 0..self.grid.height().into());
        };
        let span = |along: fn(Square) -> u8| along(first).into()..i32::from(along(last)) + 1;
        (span(Square::column), span(Square::row))
    }

    fn turn<T>(self, (across, down): (T, T)) -> (T, T) {
        if self.upright { (down, across) } else { (across, down) }
    }
}
