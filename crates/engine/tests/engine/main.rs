//! The engine, tested through its requests.

mod admiral;
mod enumeration;
mod islands;
mod levels;
mod odds;
mod pinned;
mod play_outs;
mod puzzles;
mod review;
mod robustness;
mod setups;
mod support;
mod volleys;
mod weapons;
