//! The one text form of setups and rules, for links, saves, the record and the arena alike.
//!
//! It is an id or `WIDTHxHEIGHT:LENGTHS`, then any of `:apart` and `:silent`, and one of `:again`
//! and `:salvo`.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{
    Announce, Preset, Rules, Setup, SetupError, Spacing, SquareSet, TurnRule, serde_as_text,
};

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(mode) = self.mode() {
            return f.write_str(mode.id());
        }
        write!(f, "{}x{}", self.grid().width(), self.grid().height())?;
        for (index, unit) in self.unit_list.iter().enumerate() {
            write!(f, "{}{}", if index == 0 { ":" } else { "," }, unit.size())?;
        }
        f.write_str(if self.spacing() == Spacing::Apart { ":apart" } else { "" })?;
        f.write_str(if self.announce() == Announce::Nothing { ":silent" } else { "" })?;
        // Nothing reads this, so the text is refused rather than taken for an open sea.
        f.write_str(if self.closed == SquareSet::EMPTY { "" } else { ":closed" })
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
    /// The text without a preset's id, which a release that lacks the preset can still read.
    pub(crate) fn spelled_out(self) -> String {
        let turn = match self.turn() {
            TurnRule::OneShot => "",
            TurnRule::Again => ":again",
            TurnRule::Salvo => ":salvo",
        };
        self.setup().to_string() + turn
    }

    fn with_option(self, word: &str) -> Result<Self, SetupError> {
        let (setup, turn) = (self.setup(), self.turn());
        let (spacing, announce) = match word {
            "again" | "salvo" if turn != TurnRule::OneShot => return Err(SetupError::TwoTurnRules),
            "again" => return self.with_turn(TurnRule::Again),
            "salvo" => return self.with_turn(TurnRule::Salvo),
            "apart" => (Spacing::Apart, setup.announce()),
            "silent" => (setup.spacing(), Announce::Nothing),
            _ => return Err(SetupError::Unreadable),
        };
        if setup.mode().is_some() && setup.announce() != Announce::Sinkings {
            return Err(SetupError::OnlyAgain);
        }
        let (width, height) = (setup.grid().width(), setup.grid().height());
        let lengths: Vec<_> = setup.unit_list.iter().map(|unit| unit.size() as u8).collect();
        Self::of(Setup::ships(width, height, &lengths, spacing, announce)?).with_turn(turn)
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
        let rules = match Preset::ALL.iter().find(|preset| preset.id() == first) {
            Some(preset) => preset.rules(),
            None => Self::of(read_ships(first, words.next().ok_or(SetupError::Unreadable)?)?),
        };
        words.try_fold(rules, Self::with_option)
    }
}

fn read_ships(grid: &str, lengths: &str) -> Result<Setup, SetupError> {
    let (width, height) = grid.split_once('x').ok_or(SetupError::Unreadable)?;
    let (width, height) = (read_number(width)?, read_number(height)?);
    let lengths = lengths.split(',').filter(|_| !lengths.is_empty());
    let ships: Vec<_> = lengths.map(read_number).collect::<Result<_, _>>()?;
    Setup::ships(width, height, &ships, Spacing::MayTouch, Announce::Sinkings)
}

/// A huge number reads as the largest, so that it is refused for its size.
fn read_number(digits: &str) -> Result<u8, SetupError> {
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| digits.parse().unwrap_or(u8::MAX)).ok_or(SetupError::Unreadable)
}

/// Salvo goes in `mode`, so that a release that cannot play it refuses it.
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
