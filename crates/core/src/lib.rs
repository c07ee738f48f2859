//! The rules of the games, with no DOM, clock, storage or ambient randomness.
//!
//! [`Rules`] are data: a [`Setup`] and a [`TurnRule`]. A [`Draft`] becomes a [`Fleet`] only by
//! validation, and a [`Hunt`] is a fleet and the shots at it. What a shooter may see is a
//! [`Knowledge`], and what both sides may see is a [`Battle`]; neither can hold a fleet. A [`Game`]
//! is a battle with a referee. A side plays a [`Move`] and is given [`Report`]s.
//!
//! ```
//! use battleship_core::{Draft, Facing, Game, Mode, Placement, Side};
//!
//! let mut draft = Draft::blank(Mode::Classic.setup());
//! for (unit, bow) in ["A1", "A2", "A3", "A4", "A5"].into_iter().enumerate() {
//!     draft.place(unit, Placement::new(bow.parse()?, Facing::Left))?;
//! }
//! let mut game = Game::solo(draft.try_into()?);
//! assert_eq!(game.play(Side::One, &"shot A5".parse()?)?, ["A5 hit".parse()?]);
//! assert_eq!(game.play(Side::One, &"shot B5".parse()?)?, ["B5 sunk destroyer".parse()?]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![warn(missing_docs)]

mod fleet;
mod grid;
mod play;
mod rules;
mod split_mix;

pub use fleet::{Class, Draft, Facing, Fleet, Placement, PlacementError, Shape, Unit};
pub use grid::{Command, Grid, NotationError, Square, SquareSet};
pub use play::{
    Answer, AnsweredMove, Battle, BySide, Game, Hunt, Knowledge, Move, Outcome, Phase, PlayedMove,
    RecordError, Report, Shot, ShotError, Side, Sounding,
};
pub use rules::{
    Announce, Mode, Preset, Rules, Setup, SetupBuilder, SetupError, Spacing, TurnRule, Weapon,
};
pub use split_mix::SplitMix;

/// Stores a type as the text that its `Display` writes and its `FromStr` reads.
macro_rules! serde_as_text {
    ($type:ty) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(&self.to_string())
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}
use serde_as_text;
