//! Easy: anywhere.

use battleship_core::{Knowledge, Square};
use rand::seq::IndexedRandom;

use crate::random::Random;

/// `called` are the squares that the volley has already.
pub fn aim(knowledge: &Knowledge, called: &[Square], random: &mut Random) -> Option<Square> {
    let open: Vec<_> = knowledge.unshot().filter(|square| !called.contains(square)).collect();
    open.choose(random).copied()
}
