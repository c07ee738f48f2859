//! The one reader of squares, for the command field, saves and the line protocol alike.

use std::iter;

use thiserror::Error;

use crate::{Facing, Grid, Move, Placement, Square};

/// Something a player can type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// `B7`
    Square(Square),
    /// `A1 A5`: a ship's ends, the top or left one first whichever way they were typed.
    Ends(Square, Square),
    /// `C1 up`: a head and its facing.
    Heading(Placement),
    /// `QQQ`
    GiveUp,
    /// `bomb E5`
    Bomb(Square),
    /// `torpedo A5 right`
    Torpedo(Square, Facing),
    /// `sonar E5`
    Sonar(Square),
}

impl Command {
    /// The move, if it is a weapon's.
    pub const fn weapon_move(self) -> Option<Move> {
        match self {
            Self::Bomb(centre) => Some(Move::Bomb(centre)),
            Self::Torpedo(from, way) => Some(Move::Torpedo(from, way)),
            Self::Sonar(centre) => Some(Move::Sonar(centre)),
            Self::Square(_) | Self::Ends(..) | Self::Heading(_) | Self::GiveUp => None,
        }
    }
}

/// Why text could not be read.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum NotationError {
    /// Nothing but spaces and punctuation.
    #[error("a square is missing")]
    Empty,
    /// Not in any form that is understood.
    #[error("a square is a letter and a number, such as B7")]
    Unreadable,
    /// A letter and a number, held here in their usual form, that the grid does not have.
    #[error("{0} is off the board")]
    OffBoard(String),
    /// A word that names nothing of the kind expected.
    #[error("unknown {kind} `{word}`")]
    Unknown {
        /// What was expected.
        kind: &'static str,
        /// What was found.
        word: String,
    },
}

impl NotationError {
    /// Finds the value whose id is `word`.
    pub(crate) fn find<T: Copy>(
        word: &str,
        kind: &'static str,
        values: impl IntoIterator<Item = T>,
        id: fn(T) -> &'static str,
    ) -> Result<T, Self> {
        let found = values.into_iter().find(|&value| id(value) == word);
        found.ok_or_else(|| Self::Unknown { kind, word: word.to_owned() })
    }
}

impl Grid {
    /// Reads a command, forgiving case, order, spacing, punctuation and full-width characters.
    pub fn parse_command(self, text: &str) -> Result<Command, NotationError> {
        let tokens = tokens(text);
        match tokens.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            [] => Err(NotationError::Empty),
            ["QQQ"] => Ok(Command::GiveUp),
            ["BOMB", a, b] => self.read_square(a, b).map(Command::Bomb),
            ["SONAR", a, b] => self.read_square(a, b).map(Command::Sonar),
            ["TORPEDO", a, b, word] => {
                Ok(Command::Torpedo(self.read_square(a, b)?, read_facing(word)?))
            }
            [a, b] => self.read_square(a, b).map(Command::Square),
            [a, b, word] => {
                Ok(Command::Heading(Placement::new(self.read_square(a, b)?, read_facing(word)?)))
            }
            [a, b, c, d] => {
                let (one, other) = (self.read_square(a, b)?, self.read_square(c, d)?);
                Ok(Command::Ends(one.min(other), one.max(other)))
            }
            _ => Err(NotationError::Unreadable),
        }
    }

    /// Reads one square of this grid.
    ///
    /// ```
    /// let grid = battleship_core::Mode::Classic.setup().grid();
    /// assert_eq!(grid.parse_square(" 7b").unwrap().to_string(), "B7");
    /// assert_eq!(grid.parse_square("k1").unwrap_err().to_string(), "K1 is off the board");
    /// ```
    pub fn parse_square(self, text: &str) -> Result<Square, NotationError> {
        match self.parse_command(text)? {
            Command::Square(square) => Ok(square),
            _ => Err(NotationError::Unreadable),
        }
    }

    fn read_square(self, a: &str, b: &str) -> Result<Square, NotationError> {
        let is_number = |token: &str| token.starts_with(|c: char| c.is_ascii_digit());
        let (letter, number) = if is_number(a) { (b, a) } else { (a, b) };
        let (&[column @ b'A'..=b'Z'], Ok(row)) = (letter.as_bytes(), number.parse::<i32>()) else {
            return Err(NotationError::Unreadable);
        };
        self.square(i32::from(column - b'A'), row - 1)
            .ok_or_else(|| NotationError::OffBoard(format!("{letter}{row}")))
    }
}

fn read_facing(word: &str) -> Result<Facing, NotationError> {
    match word {
        "U" | "UP" | "N" | "NORTH" | "上" | "向上" | "朝上" => Ok(Facing::Up),
        "R" | "RIGHT" | "E" | "EAST" | "右" | "向右" | "朝右" => Ok(Facing::Right),
        "D" | "DOWN" | "S" | "SOUTH" | "下" | "向下" | "朝下" => Ok(Facing::Down),
        "L" | "LEFT" | "W" | "WEST" | "左" | "向左" | "朝左" => Ok(Facing::Left),
        _ => Err(NotationError::Unreadable),
    }
}

/// Splits text into upper-case runs of digits and runs of other characters.
fn tokens(text: &str) -> Vec<String> {
    let is_separator = |c: &char| c.is_whitespace() || "-–—,.:;/()、。".contains(*c);
    let mut chars = text.chars().map(|c| half_width(c).to_ascii_uppercase()).peekable();
    iter::from_fn(|| {
        let first = chars.find(|c| !is_separator(c))?;
        let belongs = |c: &char| !is_separator(c) && c.is_ascii_digit() == first.is_ascii_digit();
        Some(iter::once(first).chain(iter::from_fn(|| chars.next_if(belongs))).collect())
    })
    .collect()
}

/// Chinese and Japanese keyboards type ASCII's characters in a block of their own.
fn half_width(c: char) -> char {
    match c {
        '！'..='～' => char::from((c as u32 - '！' as u32) as u8 + b'!'),
        _ => c,
    }
}
