//! How each level above Easy chooses a square.

pub mod admiral;
pub mod book;
pub mod casual;
mod cheapest;
pub mod hard;
pub mod normal;
pub mod planes;
pub mod ships;
pub mod sweep;
