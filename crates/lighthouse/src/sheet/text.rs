//! A sheet as one line of text: its puzzle, `|`, and its steps with spaces between them.
//!
//! A step lists the squares that it changed, after `.` for unknown, `~` for water or `#` for ship:
//! `~A1B1C1 #D4 ~E5#E4`. Reading replays the steps, so they can still be undone.

use std::{fmt, iter, str::FromStr};

use battleship_core::Square;
use thiserror::Error;

use crate::{Mark, PuzzleError, Sheet, marks::Marks};

/// Why text is no sheet.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum SheetError {
    /// The part before the steps is no puzzle.
    #[error(transparent)]
    Puzzle(#[from] PuzzleError),
    /// This step, counted from one, is not signs and squares, or changes nothing.
    #[error("step {0} of the sheet cannot be read")]
    UnreadableStep(usize),
    /// A step marks a given, an island or a square off the grid.
    #[error("{0} cannot be marked")]
    NotFree(Square),
    /// A [`Work`](crate::Work) does not begin with its two counts.
    #[error("the counts of hints and takebacks cannot be read")]
    NoCounts,
}

const fn sign(mark: Mark) -> char {
    match mark {
        Mark::Unknown => '.',
        Mark::Water => '~',
        Mark::Ship => '#',
    }
}

impl fmt::Display for Sheet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}|", self.puzzle)?;
        let later = self.earlier.iter().skip(1).chain([&self.marks]);
        for (nth, (before, after)) in self.earlier.iter().zip(later).enumerate() {
            f.write_str(if nth == 0 { "" } else { " " })?;
            let changes = [
                (Mark::Unknown, after.open - before.open),
                (Mark::Water, before.unruled() - after.unruled()),
                (Mark::Ship, after.ships - before.ships),
            ];
            for (mark, squares) in changes.into_iter().filter(|(_, squares)| !squares.is_empty()) {
                write!(f, "{}", sign(mark))?;
                squares.iter().try_for_each(|square| write!(f, "{square}"))?;
            }
        }
        Ok(())
    }
}

impl FromStr for Sheet {
    type Err = SheetError;

    /// A puzzle's own text reads as a sheet with no steps.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (puzzle, steps) = text.split_once('|').unwrap_or((text, ""));
        let mut sheet = Self::new(puzzle.parse()?);
        for (number, step) in (1..).zip(steps.split_whitespace()) {
            let changes = read_step(step).ok_or(SheetError::UnreadableStep(number))?;
            if let Some(&(square, _)) = changes.iter().find(|&&(square, _)| !sheet.is_free(square))
            {
                return Err(SheetError::NotFree(square));
            }
            let change = |marks: Marks, (square, mark)| sheet.marked(marks, &[square], mark);
            if !sheet.step_to(changes.into_iter().fold(sheet.marks, change)) {
                return Err(SheetError::UnreadableStep(number));
            }
        }
        Ok(sheet)
    }
}

fn read_step(step: &str) -> Option<Vec<(Square, Mark)>> {
    let (mut chars, mut mark, mut changes) = (step.chars().peekable(), None, Vec::new());
    while let Some(first) = chars.next() {
        if let Some(signed) = Mark::ALL.into_iter().find(|&mark| sign(mark) == first) {
            mark = Some(signed);
        } else {
            let digits = iter::from_fn(|| chars.next_if(char::is_ascii_digit));
            let square: String = iter::once(first).chain(digits).collect();
            changes.push((square.parse().ok()?, mark?));
        }
    }
    Some(changes)
}

impl TryFrom<String> for Sheet {
    type Error = SheetError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<Sheet> for String {
    fn from(sheet: Sheet) -> Self {
        sheet.to_string()
    }
}
