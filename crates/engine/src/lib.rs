//! The computer player. It plans from [`battleship_core::Knowledge`] and never sees a fleet in play.
#![warn(missing_docs)]

mod habits;
mod level;
mod message;

pub use habits::{Habits, Lesson};
pub use level::Level;
pub use message::{Advice, Grade, Judgement, Reason, Reply, Request};
