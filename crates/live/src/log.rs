//! All that one side has said in a game. Each event holds the whole of it.

use std::cmp;

use battleship_core::{Answer, Class};
use serde::{Deserialize, Serialize};

use crate::PublicKey;

/// A log only grows, so two copies of it join to the later one, in whatever order they come.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Log {
    pub name: String,
    /// The one guest that a host has accepted.
    pub guest: Option<PublicKey>,
    pub commitment: Option<[u8; 32]>,
    /// The volleys called, each square by its place in reading order.
    pub calls: Vec<Vec<u8>>,
    /// The answers to the other side's volleys, each by its place in [`ANSWERS`].
    pub answers: Vec<Vec<u8>>,
    pub exit: Option<Exit>,
    pub reveal: Option<Reveal>,
    /// How many phrases have been said, and the last of them.
    pub said: Option<(u32, Phrase)>,
    pub wants_rematch: bool,
}

/// How a side stopped before the last shot.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Exit {
    GaveUp,
    /// It counts for neither side.
    CalledOff,
}

/// What a commitment was a hash of.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reveal {
    /// The record of a hunt of the fleet, with no shots.
    pub fleet: Vec<u8>,
    pub salt: [u8; 16],
}

/// All that players can say to each other. Each reader sees it in their own language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Phrase {
    GoodLuck,
    NiceShot,
    Ouch,
    SoClose,
    BackSoon,
    GoodGame,
}

/// Two copies of a log that cannot both be true. A number is that of the volley, from zero.
#[derive(Debug, PartialEq)]
pub enum Conflict {
    Call(usize),
    Answer(usize),
    Other,
}

pub const ANSWERS: [Answer; 9] = [
    Answer::Miss,
    Answer::Hit,
    Answer::Nose,
    Answer::Sunk(Class::Carrier),
    Answer::Sunk(Class::Battleship),
    Answer::Sunk(Class::Cruiser),
    Answer::Sunk(Class::Submarine),
    Answer::Sunk(Class::Destroyer),
    Answer::Sunk(Class::Frigate),
];

impl Phrase {
    /// In the order that they are offered.
    pub const ALL: [Self; 6] =
        [Self::GoodLuck, Self::NiceShot, Self::Ouch, Self::SoClose, Self::BackSoon, Self::GoodGame];
}

impl Log {
    pub fn to_bytes(&self) -> Vec<u8> {
        postcard::to_allocvec(self).expect("it is plain data")
    }

    /// Bytes at the end are left for later versions to add to.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        postcard::from_bytes(bytes).ok()
    }

    pub fn joined(&self, other: &Self) -> Result<Self, Conflict> {
        Ok(Self {
            name: if self.name.is_empty() { other.name.clone() } else { self.name.clone() },
            guest: either(&self.guest, &other.guest)?,
            commitment: either(&self.commitment, &other.commitment)?,
            calls: longer(&self.calls, &other.calls).map_err(Conflict::Call)?,
            answers: longer(&self.answers, &other.answers).map_err(Conflict::Answer)?,
            exit: either(&self.exit, &other.exit)?,
            reveal: either(&self.reveal, &other.reveal)?,
            said: self.said.max(other.said),
            wants_rematch: self.wants_rematch || other.wants_rematch,
        })
    }
}

fn either<T: Clone + PartialEq>(one: &Option<T>, other: &Option<T>) -> Result<Option<T>, Conflict> {
    match (one, other) {
        (Some(one), Some(other)) if one != other => Err(Conflict::Other),
        _ => Ok(one.as_ref().or(other.as_ref()).cloned()),
    }
}

fn longer(one: &[Vec<u8>], other: &[Vec<u8>]) -> Result<Vec<Vec<u8>>, usize> {
    match one.iter().zip(other).position(|(one, other)| one != other) {
        Some(volley) => Err(volley),
        None => Ok(cmp::max_by_key(one, other, |list| list.len()).to_vec()),
    }
}
