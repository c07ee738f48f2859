//! What the second release added.

mod battles_api;
mod engine_api;
mod setups_api;
mod transcript;

use std::{fmt::Debug, str::FromStr};

use battleship_core::Fleet;

/// A Destroyer on A1 and B1, and a Submarine on E5.
fn small_fleet() -> Fleet {
    crate::stored(r#"{"mode":"5x5:2,1:apart","places":["A1 left","E5 left"]}"#)
}

fn read<T: FromStr<Err: Debug>>(text: &str) -> T {
    text.parse().unwrap()
}
