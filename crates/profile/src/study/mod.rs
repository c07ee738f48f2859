//! Looking back over a game, and solving one that is played on paper.

pub mod review;
pub mod solver;
