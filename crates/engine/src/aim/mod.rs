//! How each level chooses a square.

pub mod admiral;
pub mod book;
pub mod casual;
mod cheapest;
pub mod easy;
pub mod hard;
pub mod normal;
pub mod planes;
pub mod ships;
mod sweep;
pub mod volley;
mod worths;
