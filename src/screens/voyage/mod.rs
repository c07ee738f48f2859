//! The Voyage: its chart, its missions and its end.

mod chart;
mod ending;
mod lighthouse;
mod livery;
mod mission;
mod outcome;
mod past_wins;
mod scene;
mod stop;

pub use chart::VoyageChart;
pub use ending::VoyageEnd;
pub use mission::MissionScreen;
