//! A player's marks, and the ways to change them.

mod reading;
mod text;

use battleship_core::Square;
pub use reading::{Edge, Piece, Tally};
use serde::{Deserialize, Serialize};
pub use text::SheetError;

use crate::{Hint, Line, Mark, Puzzle, bits::Bits, marks::Marks};

/// A puzzle as a player has marked it. It does not know the answer.
///
/// Each way of marking is one step for [`Sheet::undo`], and tells whether it changed anything.
/// Givens, islands and squares off the grid never change. It is stored as its text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Sheet {
    puzzle: Puzzle,
    marks: Marks,
    /// The marks before each step, oldest first.
    earlier: Vec<Marks>,
}

impl Sheet {
    /// A sheet with nothing marked but the givens.
    pub fn new(puzzle: Puzzle) -> Self {
        Self { marks: puzzle.start(), puzzle, earlier: Vec::new() }
    }

    /// What is being solved.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The mark on a square. An island counts as water.
    pub fn mark_at(&self, square: Square) -> Mark {
        self.marks.at(square)
    }

    /// Whether the player may mark the square.
    pub fn is_free(&self, square: Square) -> bool {
        self.free().contains(square)
    }

    /// How many steps can be undone.
    pub fn steps(&self) -> usize {
        self.earlier.len()
    }

    /// Marks these squares.
    pub fn mark(&mut self, squares: &[Square], mark: Mark) -> bool {
        self.step_to(self.marked(self.marks, squares, mark))
    }

    /// A tap: from unknown to water to ship, and round again.
    pub fn cycle(&mut self, square: Square) -> bool {
        self.mark(&[square], self.mark_at(square).next())
    }

    /// The squares that a drag takes in. It keeps to the row or the column that it has gone
    /// further along, and passes over any mark unlike the one that it began on, so that a sweep of
    /// water spares the ships in its way.
    pub fn dragged(&self, from: Square, to: Square) -> Vec<Square> {
        let is_across = from.column().abs_diff(to.column()) >= from.row().abs_diff(to.row());
        let [row, column] = Line::through(from);
        let along = |square: Square| if is_across { square.column() } else { square.row() };
        let reach = along(from).min(along(to))..=along(from).max(along(to));
        let taken =
            [Mark::Unknown, if self.is_free(from) { self.mark_at(from) } else { Mark::Unknown }];
        let line = if is_across { row } else { column }.squares() & self.free();
        line.iter()
            .filter(|&it| reach.contains(&along(it)) && taken.contains(&self.mark_at(it)))
            .collect()
    }

    /// A drag: marks the squares of [`Sheet::dragged`].
    pub fn mark_line(&mut self, from: Square, to: Square, mark: Mark) -> bool {
        self.mark(&self.dragged(from, to), mark)
    }

    /// A tap on a total: if it is met, the rest of its line becomes water.
    pub fn fill(&mut self, line: Line) -> bool {
        self.tally(line) == Tally::Met
            && self.step_to(self.marks.with(self.marks.open & line.squares(), Mark::Water))
    }

    /// Marks what a hint settles.
    pub fn take_hint(&mut self, hint: &Hint) -> bool {
        let watered = self.marked(self.marks, &hint.water, Mark::Water);
        self.step_to(self.marked(watered, &hint.ships, Mark::Ship))
    }

    /// Rubs out every mark.
    pub fn clear(&mut self) -> bool {
        self.step_to(self.puzzle.start())
    }

    /// Takes back the latest step, if there is one.
    pub fn undo(&mut self) -> bool {
        self.earlier.pop().map(|marks| self.marks = marks).is_some()
    }

    pub(crate) fn marks(&self) -> Marks {
        self.marks
    }

    fn free(&self) -> Bits {
        self.puzzle.start().open
    }

    fn marked(&self, marks: Marks, squares: &[Square], mark: Mark) -> Marks {
        marks.with(squares.iter().copied().collect::<Bits>() & self.free(), mark)
    }

    fn step_to(&mut self, marks: Marks) -> bool {
        let is_change = marks != self.marks;
        if is_change {
            self.earlier.push(self.marks);
            self.marks = marks;
        }
        is_change
    }
}
