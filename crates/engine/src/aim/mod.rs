//! How each level chooses a square.

pub mod admiral;
pub mod book;
pub mod casual;
pub mod easy;
pub mod hard;
pub mod new_ships;
pub mod normal;
pub mod planes;
pub mod search_plan;
pub mod ships;
mod shot_values;
pub mod volley;
