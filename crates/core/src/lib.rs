//! The rules of the games, with no DOM, clock, storage or ambient randomness.
//!
//! [`Rules`] are data: a [`Setup`] and a [`TurnRule`]. A [`Draft`] becomes a [`Fleet`] only by
//! validation, and a [`Hunt`] is a fleet and the shots at it. What a shooter may see is a
//! [`Knowledge`], and what both sides may see is a [`Battle`]; neither can hold a fleet. A [`Game`]
//! is a battle with a referee.
//!
//! ```
//! use battleship_core::{Answer, Class, Draft, Facing, Hunt, Mode, Placement};
//!
//! let mut draft = Draft::blank(Mode::Classic.setup());
//! for (unit, bow) in ["A1", "A2", "A3", "A4", "A5"].into_iter().enumerate() {
//!     draft.place(unit, Placement::new(bow.parse()?, Facing::Left))?;
//! }
//! let mut hunt = Hunt::new(draft.try_into()?);
//! assert_eq!(hunt.fire("A5".parse()?)?, Answer::Hit);
//! assert_eq!(hunt.fire("B5".parse()?)?, Answer::Sunk(Class::Destroyer));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![warn(missing_docs)]

mod answer;
mod battle;
mod draft;
mod drawing;
mod fleet;
mod game;
mod grid;
mod hunt;
mod knowledge;
mod lineup;
mod mode;
mod notation;
mod packing;
mod preset;
mod record;
mod rules;
mod rules_text;
mod setup;
mod side;
mod square;
mod square_set;
mod unit;
mod wrecks;

pub use answer::{Answer, Shot};
pub use battle::{Battle, Outcome, Phase, Volley};
pub use draft::{Draft, PlacementError};
pub use fleet::Fleet;
pub use game::Game;
pub use grid::Grid;
pub use hunt::Hunt;
pub use knowledge::{Knowledge, ShotError};
pub use mode::Mode;
pub use notation::{Command, NotationError};
pub use preset::Preset;
pub use record::RecordError;
pub use rules::{Rules, TurnRule};
pub use setup::{Announce, Setup, SetupError, Spacing};
pub use side::{BySide, Side};
pub use square::Square;
pub use square_set::SquareSet;
pub use unit::{Class, Facing, Placement, Unit};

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
