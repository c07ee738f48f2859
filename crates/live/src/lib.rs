//! Play between two devices through Nostr relays. `docs/live.md` gives the protocol.
//!
//! A [`Match`] is one side of one game: it answers the other side's shots, and checks theirs. A
//! [`Courier`] carries matches over any number of relays. Neither has a socket, a clock or
//! randomness of its own.
//!
//! What this crate stores and sends is a released format. Its Rust interface is not promised.
#![warn(missing_docs)]

mod channel;
mod courier;
mod invite;
mod log;
mod matches;
mod nostr;
mod relay;

pub use channel::Letter;
pub use courier::{Courier, Delivery};
pub use invite::Invite;
pub use log::Phrase;
pub use matches::{Foul, Match, Standing};
pub use relay::Order;

/// Gives 32 fresh bytes from a source fit for cryptography.
pub type Random<'a> = &'a mut dyn FnMut() -> [u8; 32];

/// The x coordinate that BIP-340 takes for a public key.
type PublicKey = [u8; 32];

#[cfg(test)]
mod tests;
