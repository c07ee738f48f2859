//! How each level above Easy chooses a square.

pub mod admiral;
pub mod casual;
pub mod hard;
pub mod normal;
