//! Everything that a player keeps, and the policy for changing it. It has no signals and no browser,
//! so all of it is tested natively.

pub mod avatar;
pub mod date;
pub mod formats;
pub mod game;
pub mod id;
pub mod input;
pub mod name;
pub mod play;
pub mod progress;
pub mod route;
pub mod screen;
pub mod settings;
pub mod store;
pub mod study;

#[cfg(test)]
mod tests;
