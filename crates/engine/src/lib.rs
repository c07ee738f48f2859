//! The computer player. It plans from [`battleship_core::Knowledge`] and never sees a fleet in play.
#![warn(missing_docs)]

mod aim;
mod chart;
mod engine;
mod habits;
mod level;
mod message;
mod odds;
mod position;
mod prior;
mod review;
mod squares;
mod view;

pub use engine::Engine;
pub use habits::{Habits, Lesson};
pub use level::Level;
pub use message::{Advice, Grade, Judgement, Reason, Reply, Request};

/// Named outright, because `rand`'s default generators differ between platforms and releases.
type Random = rand::rngs::Xoshiro256PlusPlus;
