//! A game against an opponent, from its deployment to its end.

pub mod against;
pub mod computer;
pub mod deployment;
pub mod deployment_history;
pub mod duel;
pub mod ending_rank;
pub mod finished;
pub mod game_kind;
pub mod memory;
pub mod next_step;
pub mod pace;
pub mod race;
pub mod remarks;
pub mod rules_sheet;
pub mod session;
pub mod settling;
pub mod standings;
pub mod story;
pub mod tally;
