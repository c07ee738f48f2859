//! What Admiral makes of finished games.

mod expectation;
mod hiding;
mod leanings;
mod sorts;

pub use expectation::Expectation;
pub use hiding::hide;
