//! The Voyage: its chart, its missions and its end.

mod chart;
mod ending;
mod lighthouse;
mod livery;
mod mission;
mod outcome;
mod scene;

pub use chart::draw as chart;
pub use ending::draw as ending;
pub use mission::MissionScreen;
