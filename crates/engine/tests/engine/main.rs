//! The engine, tested through its requests.

mod admiral;
mod closed;
mod enumeration;
mod levels;
mod odds;
mod puzzles;
mod review;
mod robustness;
mod setups;
mod support;
mod volleys;
mod weapons;
