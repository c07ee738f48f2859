//! Plain values and their logic: no signals and no DOM, so all of it is tested natively.

pub mod archive;
pub mod daily;
pub mod date;
pub mod deployment;
pub mod document;
pub mod handling;
pub mod id;
pub mod link;
pub mod logbook;
pub mod memory;
pub mod name;
pub mod order;
pub mod pencil;
pub mod review;
pub mod rival;
pub mod session;
pub mod settings;
pub mod solver;
pub mod split_mix;

#[cfg(test)]
mod tests;
