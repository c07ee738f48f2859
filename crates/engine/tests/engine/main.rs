//! The engine, tested through its requests.

mod admiral;
mod levels;
mod odds;
mod review;
mod robustness;
mod setups;
mod support;
mod volleys;
