//! Plain values and the policy over them: no signals and no DOM, so all of it is tested natively.

pub mod remarks;
pub mod daily;
pub mod date;
pub mod deployment;
pub mod duel;
pub mod export;
pub mod finished;
pub mod game_kind;
pub mod handling;
pub mod achievements;
pub mod id;
pub mod lettering;
pub mod link;
pub mod player_record;
pub mod memory;
pub mod merging;
pub mod ending_rank;
pub mod name;
pub mod notice;
pub mod against;
pub mod avatar;
pub mod command;
pub mod pace;
pub mod pencil;
pub mod profile;
pub mod puzzles;
pub mod standings;
pub mod retention;
pub mod review;
pub mod rules_sheet;
pub mod series;
pub mod computer;
pub mod session;
pub mod settings;
pub mod solver;
pub mod split_mix;
pub mod stars;
pub mod stored;
pub mod story;
pub mod streak;
pub mod key_input;

#[cfg(test)]
mod tests;
