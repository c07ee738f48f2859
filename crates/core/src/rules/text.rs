//! The one text form of setups and rules, for links, saves, the record and the arena alike.
//!
//! It is an id or `WIDTHxHEIGHT:SHAPES`, then any of `:islands=SQUARES`, `:apart`, `:silent`,
//! `:named` and `:armed`, and one of `:again` and `:salvo`. Options are read in any order, and
//! written in that one.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{
    Announce, NotationError, Preset, Rules, Setup, SetupBuilder, SetupError, Shape, Spacing,
    Square, TurnRule, serde_as_text,
};

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(mode) = self.mode() {
            return f.write_str(mode.id());
        }
        write!(f, "{}x{}", self.grid().width(), self.grid().height())?;
        for (index, unit) in self.unit_list.iter().enumerate() {
            write!(f, "{}{}", if index == 0 { ":" } else { "," }, unit.shape().id())?;
        }
        for (index, square) in self.islands().iter().enumerate() {
            write!(f, "{}{square}", if index == 0 { ":islands=" } else { "," })?;
        }
        f.write_str(if self.spacing() == Spacing::Apart { ":apart" } else { "" })?;
        f.write_str(if self.announce() == Announce::Nothing { ":silent" } else { "" })?;
        f.write_str(if self.names_hits() { ":named" } else { "" })?;
        f.write_str(if self.is_armed() { ":armed" } else { "" })
    }
}

impl FromStr for Setup {
    type Err = SetupError;

    /// Takes any rules of one shot a turn, since a setup would lose another turn rule.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let rules: Rules = text.parse()?;
        (rules.turn() == TurnRule::OneShot).then(|| rules.setup()).ok_or(SetupError::Unreadable)
    }
}

serde_as_text!(Setup);

impl Rules {
    /// The text without a preset's id.
    fn spelled_out(self) -> String {
        let turn = match self.turn() {
            TurnRule::OneShot => "",
            TurnRule::Again => ":again",
            TurnRule::Salvo => ":salvo",
        };
        self.setup().to_string() + turn
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.preset() {
            Some(preset) => f.write_str(preset.id()),
            None => f.write_str(&self.spelled_out()),
        }
    }
}

impl FromStr for Rules {
    type Err = SetupError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut words = text.split(':');
        let first = words.next().unwrap_or_default();
        let preset = Preset::ALL.iter().find(|preset| preset.id() == first).map(|it| it.rules());
        let mut builder = match preset {
            Some(rules) => rules.setup().to_builder(),
            None => read_fleet(first, words.next().ok_or(SetupError::Unreadable)?)?,
        };
        let mut turn = preset.map_or(TurnRule::OneShot, Self::turn);
        // A preset's setup is built again only if an option changes it.
        let mut unchanged = preset.map(Self::setup);
        for word in words {
            match word {
                "again" | "salvo" if turn != TurnRule::OneShot => {
                    return Err(SetupError::TwoTurnRules);
                }
                "again" => turn = TurnRule::Again,
                "salvo" => turn = TurnRule::Salvo,
                _ => {
                    builder = with_option(builder, word)?;
                    if unchanged.take().is_some_and(Setup::takes_only_again) {
                        return Err(SetupError::OnlyAgain);
                    }
                }
            }
        }
        Self::of(unchanged.map_or_else(|| builder.build(), Ok)?).with_turn(turn)
    }
}

fn read_fleet(grid: &str, shapes: &str) -> Result<SetupBuilder, SetupError> {
    let (width, height) = grid.split_once('x').ok_or(SetupError::Unreadable)?;
    let grid = Setup::checked_grid(read_number(width)?, read_number(height)?)?;
    let shapes = shapes.split(',').filter(|_| !shapes.is_empty());
    let shapes: Vec<_> = shapes.map(read_shape).collect::<Result<_, _>>()?;
    Ok(Setup::builder(grid.width(), grid.height(), &shapes))
}

fn read_shape(word: &str) -> Result<Shape, SetupError> {
    match Shape::ALL.iter().find(|shape| shape.id().eq_ignore_ascii_case(word)) {
        Some(&shape) => Ok(shape),
        None => Shape::line(read_number(word)?).ok_or(SetupError::ShipLength),
    }
}

fn with_option(builder: SetupBuilder, word: &str) -> Result<SetupBuilder, SetupError> {
    Ok(match word {
        "apart" => builder.spacing(Spacing::Apart),
        "silent" => builder.silent(true),
        "named" => builder.named(true),
        "armed" => builder.armed(true),
        _ => {
            let squares = word.strip_prefix("islands=").ok_or(SetupError::Unreadable)?;
            builder.islands(squares.split(',').map(read_island).collect::<Result<Vec<_>, _>>()?)
        }
    })
}

fn read_island(text: &str) -> Result<Square, SetupError> {
    text.parse().map_err(|error| match error {
        NotationError::OffBoard(_) => SetupError::IslandOffGrid,
        _ => SetupError::Unreadable,
    })
}

/// A huge number reads as the largest, so that it is refused for its size.
fn read_number(digits: &str) -> Result<u8, SetupError> {
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| digits.parse().unwrap_or(u8::MAX)).ok_or(SetupError::Unreadable)
}

/// Rules as a save holds them: `mode` is the text of all but firing again.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Rules")]
struct Stored {
    mode: String,
    fire_again: bool,
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let fire_again = self.turn() == TurnRule::Again;
        let rest = if fire_again { Self::of(self.setup()) } else { *self };
        Stored { mode: rest.spelled_out(), fire_again }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Stored { mode, fire_again } = Stored::deserialize(deserializer)?;
        (if fire_again { mode + ":again" } else { mode }).parse().map_err(de::Error::custom)
    }
}
