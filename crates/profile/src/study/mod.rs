//! Hints, looking back over a game, and solving one that is played on paper.

pub mod hint;
pub mod review;
pub mod solver;
