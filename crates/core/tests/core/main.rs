//! The rules, tested through the crate's public names.

mod armed_games;
mod battles;
mod islands;
mod moves;
mod notation;
mod options;
mod properties;
mod records;
mod rules;
mod setups;
mod support;
mod weapons;
