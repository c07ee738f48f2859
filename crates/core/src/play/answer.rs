use std::{fmt, str::FromStr};

use crate::{Class, NotationError, Square, serde_as_text};

/// What the shooter is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Answer {
    /// Nothing is there.
    Miss,
    /// Something is there.
    Hit,
    /// The named ship is there, and still floats. Where hits are named, no answer is a bare hit.
    NamedHit(Class),
    /// That was the last square of the named ship.
    Sunk(Class),
    /// That was a plane's nose.
    Nose,
}

impl Answer {
    /// Whether a unit covers the square.
    pub fn struck(self) -> bool {
        self != Self::Miss
    }

    /// Whether it is a hit, named or not, that announces the end of nothing.
    pub fn wounded(self) -> bool {
        matches!(self, Self::Hit | Self::NamedHit(_))
    }

    /// The ship that it names, by a named hit or a sinking.
    pub const fn class(self) -> Option<Class> {
        match self {
            Self::NamedHit(class) | Self::Sunk(class) => Some(class),
            Self::Miss | Self::Hit | Self::Nose => None,
        }
    }

    /// Whether it announces the end of a unit.
    pub fn destroyed(self) -> bool {
        matches!(self, Self::Sunk(_) | Self::Nose)
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Miss => f.write_str("miss"),
            Self::Hit => f.write_str("hit"),
            Self::NamedHit(class) => write!(f, "hit {}", class.id()),
            Self::Sunk(class) => write!(f, "sunk {}", class.id()),
            Self::Nose => f.write_str("nose"),
        }
    }
}

impl FromStr for Answer {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.split_whitespace().collect::<Vec<_>>()[..] {
            ["miss"] => Ok(Self::Miss),
            ["hit"] => Ok(Self::Hit),
            ["hit", class] => class.parse().map(Self::NamedHit),
            ["sunk", class] => class.parse().map(Self::Sunk),
            ["nose"] => Ok(Self::Nose),
            _ => Err(NotationError::Unknown { kind: "answer", word: text.to_owned() }),
        }
    }
}

/// A square and its answer, written `F4 sunk destroyer`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shot {
    /// Where it fell.
    pub square: Square,
    /// What the shooter was told.
    pub answer: Answer,
}

impl fmt::Display for Shot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.square, self.answer)
    }
}

impl FromStr for Shot {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (square, answer) = text.trim().split_once(' ').unwrap_or((text, ""));
        Ok(Self { square: square.parse()?, answer: answer.parse()? })
    }
}

serde_as_text!(Shot);
