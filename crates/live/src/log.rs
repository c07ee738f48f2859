//! All that one side has said in a game. Each event holds the whole of it.

use std::cmp;

use serde::{Deserialize, Serialize};

use crate::{Protocol, PublicKey};

/// A log whose signature has been checked. [`Match::receive`](crate::Match::receive) takes it.
#[derive(Clone, Debug)]
pub struct SignedLog {
    /// The [`Match::id`](crate::Match::id) that it is for.
    pub game: u64,
    pub(crate) author: PublicKey,
    /// `None` if what they signed cannot be read.
    pub(crate) log: Option<Log>,
}

/// A log only grows, so two copies of it join to the later one, in whatever order they come.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Log {
    pub name: String,
    /// The one guest that a host has accepted.
    pub guest: Option<PublicKey>,
    pub commitment: Option<[u8; 32]>,
    /// The moves called, as `move_bytes` writes them.
    pub calls: Vec<Vec<u8>>,
    /// The reports on each of the other side's moves.
    pub answers: Vec<Vec<u8>>,
    pub exit: Option<Exit>,
    pub reveal: Option<Reveal>,
    /// How many phrases have been said, and the last of them.
    pub said: Option<(u32, Phrase)>,
    /// Accepts an offer, and cannot be taken back. It is ignored in protocol 1.
    pub wants_rematch: bool,
    /// Protocol 1 has only the fields above, so this is written after them.
    #[serde(skip)]
    pub added: Additions,
}

/// What protocol 2 adds to a log. Offers of a rematch are numbered from one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Additions {
    pub avatar: Option<u8>,
    pub livery: Option<[u8; 2]>,
    /// This side's latest offer.
    pub offered: u32,
    /// The latest of its own offers that it has withdrawn.
    pub withdrawn: u32,
    /// The latest of the other side's offers that it has declined.
    pub declined: u32,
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

/// Two copies of a log that cannot both be true. A number is that of the move, from zero.
#[derive(Debug, PartialEq)]
pub enum Conflict {
    Call(usize),
    Answer(usize),
    Other,
}

impl Phrase {
    /// In the order that they are offered.
    pub const ALL: [Self; 6] =
        [Self::GoodLuck, Self::NiceShot, Self::Ouch, Self::SoClose, Self::BackSoon, Self::GoodGame];
}

impl Log {
    pub fn to_bytes(&self, protocol: Protocol) -> Vec<u8> {
        let bytes = match protocol {
            Protocol::One => postcard::to_allocvec(self),
            Protocol::Two => postcard::to_allocvec(&(self, self.added)),
        };
        bytes.expect("it is plain data")
    }

    /// Bytes at the end are left for later versions to add to.
    pub fn from_bytes(protocol: Protocol, bytes: &[u8]) -> Option<Self> {
        let (log, rest) = postcard::take_from_bytes(bytes).ok()?;
        match protocol {
            Protocol::One => Some(log),
            Protocol::Two => Some(Self { added: postcard::from_bytes(rest).ok()?, ..log }),
        }
    }

    /// Whether its author had stopped playing, and so will answer nothing more.
    pub fn is_final(&self) -> bool {
        self.exit.is_some() || self.reveal.is_some()
    }

    /// Whether the other copy says nothing that this one does not.
    pub fn contains(&self, other: &Self) -> bool {
        let is_name_cut = other.name.len() > self.name.len() && other.name.starts_with(&self.name);
        !is_name_cut
            && has(&self.guest, &other.guest)
            && has(&self.commitment, &other.commitment)
            && self.calls.starts_with(&other.calls)
            && self.answers.starts_with(&other.answers)
            && has(&self.exit, &other.exit)
            && has(&self.reveal, &other.reveal)
            && self.contains_messages_of(other)
    }

    /// The same, for the part of a log that may grow after the game.
    pub fn contains_messages_of(&self, other: &Self) -> bool {
        self.said >= other.said
            && self.wants_rematch >= other.wants_rematch
            && self.added.joined(other.added) == self.added
    }

    /// Whether one author may sign this log after the other.
    pub fn may_follow(&self, other: &Self) -> bool {
        let ends_alike = self.exit == other.exit && self.answers.len() == other.answers.len();
        self.contains(other) && (ends_alike || !other.is_final())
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
            added: self.added.joined(other.added),
        })
    }
}

impl Additions {
    fn joined(self, other: Self) -> Self {
        Self {
            avatar: self.avatar.or(other.avatar),
            livery: self.livery.or(other.livery),
            offered: self.offered.max(other.offered),
            withdrawn: self.withdrawn.max(other.withdrawn),
            declined: self.declined.max(other.declined),
        }
    }
}

fn has<T: PartialEq>(one: &Option<T>, other: &Option<T>) -> bool {
    other.is_none() || one == other
}

fn either<T: Clone + PartialEq>(one: &Option<T>, other: &Option<T>) -> Result<Option<T>, Conflict> {
    match (one, other) {
        (Some(one), Some(other)) if one != other => Err(Conflict::Other),
        _ => Ok(one.as_ref().or(other.as_ref()).cloned()),
    }
}

fn longer(one: &[Vec<u8>], other: &[Vec<u8>]) -> Result<Vec<Vec<u8>>, usize> {
    match one.iter().zip(other).position(|(one, other)| one != other) {
        Some(number) => Err(number),
        None => Ok(cmp::max_by_key(one, other, |list| list.len()).to_vec()),
    }
}
