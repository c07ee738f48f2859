//! What taps, keys and typed words mean.

pub mod command;
pub mod handling;
pub mod key_input;
pub mod lettering;
pub mod paper;
pub mod pencil;
pub mod weapon_aim;
