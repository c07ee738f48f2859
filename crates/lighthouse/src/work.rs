//! A try at a puzzle: the sheet, and the help that went into it.

use std::{fmt, str::FromStr};

use battleship_core::Square;

use crate::{Hint, Line, Mark, Puzzle, Sheet, SheetError};

/// It is written as its two counts and then its sheet, with spaces between them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Work {
    /// The marks.
    pub sheet: Sheet,
    /// How many hints have been seen. Undo does not lower it.
    pub hints: u16,
    /// How many times a ship mark has been taken back, in whatever way.
    pub takebacks: u16,
}

/// Something that a player does to a sheet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stroke {
    /// [`Sheet::mark`].
    Mark(Vec<Square>, Mark),
    /// [`Sheet::fill`].
    Fill(Line),
    /// Counts a hint, and marks nothing.
    SeeHint,
    /// [`Sheet::take_hint`].
    TakeHint(Box<Hint>),
    /// [`Sheet::undo`].
    Undo,
    /// [`Sheet::clear`].
    Clear,
}

impl Work {
    /// With nothing marked.
    pub fn new(puzzle: Puzzle) -> Self {
        Self { sheet: Sheet::new(puzzle), hints: 0, takebacks: 0 }
    }

    /// Tells whether it changed anything. Nothing changes a solved sheet.
    pub fn apply(&mut self, stroke: &Stroke) -> bool {
        let ships = self.sheet.marks().ships;
        let is_change = match stroke {
            _ if self.sheet.is_solved() => false,
            Stroke::Mark(squares, mark) => self.sheet.mark(squares, *mark),
            Stroke::Fill(line) => self.sheet.fill(*line),
            Stroke::SeeHint => {
                self.hints = self.hints.saturating_add(1);
                true
            }
            Stroke::TakeHint(hint) => self.sheet.take_hint(hint),
            Stroke::Undo => self.sheet.undo(),
            Stroke::Clear => self.sheet.clear(),
        };
        let is_takeback = !ships.is_within(self.sheet.marks().ships);
        self.takebacks = self.takebacks.saturating_add(is_takeback.into());
        is_change
    }
}

impl fmt::Display for Work {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.hints, self.takebacks, self.sheet)
    }
}

impl FromStr for Work {
    type Err = SheetError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut parts = text.splitn(3, ' ');
        let mut count = || parts.next().and_then(|it| it.parse().ok()).ok_or(SheetError::NoCounts);
        let (hints, takebacks) = (count()?, count()?);
        Ok(Self { sheet: parts.next().unwrap_or_default().parse()?, hints, takebacks })
    }
}
