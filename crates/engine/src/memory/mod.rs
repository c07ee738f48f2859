//! What Admiral makes of finished games.

mod expectation;
mod features;
mod hiding;
mod tendencies;

pub use expectation::Expectation;
pub use hiding::hide;
