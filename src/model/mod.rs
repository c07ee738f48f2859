//! Plain values and the policy over them: no signals and no DOM, so all of it is tested natively.

pub mod banter;
pub mod daily;
pub mod date;
pub mod deployment;
pub mod duel;
pub mod export;
pub mod finished;
pub mod game_kind;
pub mod handling;
pub mod honours;
pub mod id;
pub mod lettering;
pub mod link;
pub mod logbook;
pub mod memory;
pub mod merging;
pub mod merit;
pub mod name;
pub mod occasion;
pub mod order;
pub mod pace;
pub mod pencil;
pub mod profile;
pub mod puzzles;
pub mod race;
pub mod retention;
pub mod review;
pub mod rules_sheet;
pub mod seat;
pub mod session;
pub mod settings;
pub mod solver;
pub mod sorting;
pub mod split_mix;
pub mod stored;
pub mod story;
pub mod streak;
pub mod typist;

#[cfg(test)]
mod tests;
