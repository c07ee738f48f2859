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

mod answer;
mod answered_move;
mod battle;
mod compat;
mod draft;
mod drawing;
mod fitting;
mod fleet;
mod game;
mod grid;
mod hunt;
mod knowledge;
mod mode;
mod moves;
mod notation;
mod packing;
mod preset;
mod record;
mod report;
mod rules;
mod rules_bytes;
mod rules_text;
mod setup;
mod setup_builder;
mod setup_error;
mod shape;
mod shorthand;
mod shot_error;
mod side;
mod sounding;
mod square;
mod square_set;
mod unit;
mod unit_list;
mod weapon;
mod wrecks;

pub use answer::{Answer, Shot};
pub use answered_move::AnsweredMove;
pub use battle::{Battle, Outcome, Phase, PlayedMove, Volley};
pub use draft::{Draft, PlacementError};
pub use fleet::Fleet;
pub use game::Game;
pub use grid::Grid;
pub use hunt::Hunt;
pub use knowledge::Knowledge;
pub use mode::Mode;
pub use moves::{Allowance, Move};
pub use notation::{Command, NotationError};
pub use preset::Preset;
pub use record::RecordError;
pub use report::Report;
pub use rules::{Rules, TurnRule};
pub use setup::{Announce, Setup, Spacing};
pub use setup_builder::SetupBuilder;
pub use setup_error::SetupError;
pub use shape::Shape;
pub use shot_error::ShotError;
pub use side::{BySide, Side};
pub use sounding::Sounding;
pub use square::Square;
pub use square_set::SquareSet;
pub use unit::{Class, Facing, Placement, Unit};
pub use weapon::Weapon;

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
