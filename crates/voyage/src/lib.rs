//! The Voyage: thirty short missions across five seas, with no DOM, clock or ambient randomness.
//!
//! A [`Mission`] is a row of data. An [`Attempt`] is one try at it, which is saved as a line of
//! text, and a [`View`] is all of that which a screen may see. A duel is an ordinary battle, and
//! needs only [`Mission::duel_stars`].
//!
//! ```
//! use battleship_voyage::{Attempt, Mission};
//!
//! let mut attempt = Attempt::new(Mission::FIRST, 7).expect("it is no duel");
//! attempt.play(&"shot A1".parse()?)?;
//! assert_eq!(attempt.to_string(), "1-1 7: shot A1");
//! assert_eq!(attempt.view().own_moves, 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! This Rust interface is not promised. The saved line, and the fleet that each seed gives, are.
#![warn(missing_docs)]

mod advice;
mod attempt;
mod attempt_text;
mod dealing;
mod fired;
mod goal;
mod lighthouse;
mod log;
mod map;
mod mission;
mod sea;
mod stars;
mod table;
mod view;

pub use advice::Advice;
pub use attempt::Attempt;
pub use attempt_text::AttemptError;
pub use goal::Goal;
pub use mission::{Kind, Mission};
pub use sea::Sea;
pub use stars::Stars;
pub use view::{Outcome, Rack, View};
