//! Plain values and the policy over them: no signals and no DOM, so all of it is tested natively.

pub mod achievements;
pub mod against;
pub mod avatar;
pub mod command;
pub mod computer;
pub mod daily;
pub mod date;
pub mod deployment;
pub mod duel;
pub mod ending_rank;
pub mod export;
pub mod finished;
pub mod game_kind;
pub mod handling;
pub mod id;
pub mod key_input;
pub mod lettering;
pub mod link;
pub mod memory;
pub mod merging;
pub mod name;
pub mod notice;
pub mod pace;
pub mod pencil;
pub mod player_record;
pub mod profile;
pub mod puzzles;
pub mod remarks;
pub mod retention;
pub mod review;
pub mod rules_sheet;
pub mod series;
pub mod session;
pub mod settings;
pub mod solver;
pub mod split_mix;
pub mod standings;
pub mod stars;
pub mod stored;
pub mod story;
pub mod streak;
pub mod weapon_aim;

#[cfg(test)]
pub mod tests;
