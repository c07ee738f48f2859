//! Patrol: nine hunts on one rack of shells, in which every miss is a clue. It has no DOM, clock or
//! ambient randomness.
//!
//! A [`Patrol`] begins from its [`Orders`]. An [`Action`] is answered by a [`Refusal`], or by the
//! [`Event`]s that it caused. A [`View`] is all that a screen may see. A patrol, a [`Logbook`] and
//! a link's [`Challenge`] are each stored as a line of text.
//!
//! ```
//! use battleship_core::Move;
//! use battleship_patrol::{Action, Boat, Event, Orders, Patrol, Rank, Stage};
//!
//! let mut patrol = Patrol::new(Orders { boat: Boat::FIRST, rank: Rank::FIRST, seed: 7 });
//! let Stage::Hunting(hunt) = patrol.view().stage else { panic!("it begins with a hunt") };
//! let square = hunt.open.iter().next().expect("nothing has been fired at");
//! let events = patrol.apply(&Action::Play(Move::shot(square)))?;
//! assert!(matches!(events[0], Event::Struck(..)));
//! assert_eq!(patrol.to_string().parse(), Ok(patrol));
//! # Ok::<(), battleship_patrol::Refusal>(())
//! ```
#![warn(missing_docs)]

mod action;
mod bits;
mod boat;
mod challenge;
mod clue;
mod dealing;
mod dice;
mod gear;
mod habit;
mod hunt;
mod logbook;
mod orders;
mod patrol;
mod rank;
mod readings;
mod route;
mod save;
mod sea;
mod tally;
mod trick;
mod view;

pub use action::{Action, Event, Finding, Refusal};
pub use bits::Bits;
pub use boat::{Boat, Feat};
pub use challenge::{Challenge, LinkError};
pub use clue::{Clue, Instrument, Patch, Reading};
pub use gear::{Effect, Gear};
pub use habit::Habit;
pub use logbook::Logbook;
pub use orders::Orders;
pub use patrol::{Patrol, Progress};
pub use rank::Rank;
pub use readings::Readings;
pub use route::HUNTS;
pub use save::SaveError;
pub use sea::{Course, Decoy, Sea};
pub use tally::{Mark, Tally};
pub use trick::Trick;
pub use view::{Heading, HuntView, Offer, Slot, SquareState, Stage, Tag, View};

/// Stores a type as the text that its `Display` writes and its `FromStr` reads.
macro_rules! stored_as_text {
    ($type:ty) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                to.serialize_str(&self.to_string())
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                String::deserialize(from)?.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}
use stored_as_text;

/// Declares an enum whose variants each have an id.
macro_rules! with_ids {
    ($(#[$doc:meta])* $name:ident { $($(#[$about:meta])* $variant:ident = $id:literal,)+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum $name {
            $($(#[$about])* $variant,)+
        }

        impl $name {
            /// Every one, in order.
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// The name used in saves and in the keys of its sentences.
            pub const fn id(self) -> &'static str {
                match self {
                    $(Self::$variant => $id,)+
                }
            }

            /// The one with that id.
            pub fn from_id(id: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|it| it.id() == id)
            }
        }
    };
}
use with_ids;
