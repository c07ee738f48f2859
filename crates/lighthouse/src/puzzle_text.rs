//! The one text form of a puzzle, for links, saves and the arena alike: `RULES;ROWS;COLUMNS;GIVENS`.
//!
//! Letter case, and spaces round any part, make no difference.

use std::{fmt, str::FromStr};

use battleship_core::{Grid, NotationError, Rules, Square};

use crate::{Axis, Given, Puzzle, PuzzleError};

/// The most characters of bad text that an error repeats.
const QUOTED: usize = 24;

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.setup())?;
        for axis in Axis::BOTH {
            for (nth, line) in axis.lines(self.setup().grid()).enumerate() {
                f.write_str(if nth == 0 { ";" } else { "," })?;
                match self.total(line) {
                    Some(total) => write!(f, "{total}")?,
                    None => f.write_str("?")?,
                }
            }
        }
        f.write_str(";")?;
        for (nth, (square, given)) in self.givens().iter().enumerate() {
            write!(f, "{}{square}={}", if nth == 0 { "" } else { "," }, given.id())?;
        }
        Ok(())
    }
}

impl FromStr for Puzzle {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parts: Vec<_> = text.split(';').collect();
        let (rules, rows, columns, givens) = match parts[..] {
            [rules, rows, columns] => (rules, rows, columns, ""),
            [rules, rows, columns, givens] => (rules, rows, columns, givens),
            _ => return Err(PuzzleError::Unreadable),
        };
        let rules: String = rules.split_whitespace().collect();
        let setup = rules.to_ascii_lowercase().parse::<Rules>()?.setup();
        let rows = read_list(rows, read_total)?;
        let columns = read_list(columns, read_total)?;
        let givens = read_list(givens, |given| read_given(setup.grid(), given))?;
        Self::new(setup, &rows, &columns, &givens)
    }
}

impl TryFrom<String> for Puzzle {
    type Error = PuzzleError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<Puzzle> for String {
    fn from(puzzle: Puzzle) -> Self {
        puzzle.to_string()
    }
}

fn read_list<T>(
    list: &str,
    read: impl Fn(&str) -> Result<T, PuzzleError>,
) -> Result<Vec<T>, PuzzleError> {
    list.trim().split_terminator(',').map(str::trim).map(read).collect()
}

fn read_total(word: &str) -> Result<Option<u8>, PuzzleError> {
    if word == "?" {
        return Ok(None);
    }
    word.parse().map(Some).map_err(|_| PuzzleError::UnreadableTotal(quote(word)))
}

fn read_given(grid: Grid, text: &str) -> Result<(Square, Given), PuzzleError> {
    let unreadable = || PuzzleError::UnreadableGiven(quote(text));
    let (square, name) = text.split_once('=').ok_or_else(unreadable)?;
    let square = grid.parse_square(square).map_err(|error| match error {
        NotationError::OffBoard(square) => PuzzleError::GivenOffGrid(square),
        _ => unreadable(),
    })?;
    let name = name.trim();
    let given = Given::ALL.into_iter().find(|given| given.id().eq_ignore_ascii_case(name));
    Ok((square, given.ok_or_else(|| PuzzleError::UnknownGiven(quote(name)))?))
}

fn quote(text: &str) -> String {
    text.chars().take(QUOTED).collect()
}
