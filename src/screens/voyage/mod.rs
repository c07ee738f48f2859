//! The Voyage: its chart, its missions and its end. A duel is an ordinary battle.

mod board;
mod chart;
mod ending;
mod lesson;
mod livery;
mod mission;
mod state;

pub use chart::draw as chart;
pub use ending::draw as ending;
pub use lesson::draw as dodging_lesson;
pub use mission::draw as mission;
