//! Play between two devices through Nostr relays. `docs/live.md` gives the protocol.
//!
//! A [`Match`] is one side of one game: it answers the other side's moves, and checks their
//! answers. A [`RelayPool`] keeps matches in step with any number of relays. Neither has a socket,
//! a clock or randomness of its own.
//!
//! What this crate stores and sends is a released format. Its Rust interface is not promised.
#![warn(missing_docs)]

mod channel;
mod invite;
mod log;
mod matches;
mod move_bytes;
mod nostr;
mod pool;
mod scheduler;

pub use invite::{Invite, Protocol};
pub use log::{Phrase, SignedLog};
pub use matches::{Foul, Match, Player, Rematch, Standing};
pub use pool::{RelayPool, SocketCommand};
pub use scheduler::Delivery;

/// Gives 32 fresh bytes from a source fit for cryptography.
pub type Random<'a> = &'a mut dyn FnMut() -> [u8; 32];

/// The x coordinate that BIP-340 takes for a public key.
type PublicKey = [u8; 32];

/// The id of the first game that is played with that key.
fn id_of(key: &PublicKey) -> u64 {
    u64::from_be_bytes(*key.first_chunk().expect("a key is longer than an id"))
}

#[cfg(test)]
mod tests;
