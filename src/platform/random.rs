//! The only source of chance. Every call is independent of every other.

use battleship_core::{Fleet, Setup};
use battleship_profile::id::Id;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use wasm_bindgen::UnwrapThrowExt;

pub fn seed() -> u64 {
    getrandom::u64().expect_throw("the browser supplies random numbers")
}

pub fn secret() -> [u8; 32] {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).expect_throw("the browser supplies random numbers");
    bytes
}

pub fn id() -> Id {
    Id(seed())
}

pub fn fleet(setup: Setup) -> Fleet {
    Fleet::random_in(setup, &mut Xoshiro256PlusPlus::seed_from_u64(seed()))
}
