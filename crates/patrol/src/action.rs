//! What a player may do, and what comes of it.

use battleship_core::{Move, Placement, ShotError, Square, SquareSet, Unit, Weapon};
use thiserror::Error;

use crate::{Clue, Course, Decoy, Feat, Gear, Trick};

/// Something that the player does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// A shot, a weapon or giving up, in a hunt.
    Play(Move),
    /// Takes an offered piece.
    Take {
        /// The piece.
        gear: Gear,
        /// The piece to throw out, which is named just when the slots are full.
        replacing: Option<Gear>,
    },
    /// Takes shells instead of gear.
    TakeShells,
    /// Begins the next hunt.
    Sail(Course),
}

/// Why an action was refused. It changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum Refusal {
    /// The action belongs to another stage, or the patrol is over.
    #[error("that cannot be done now")]
    NotNow,
    /// The move is refused as it would be in any game.
    #[error(transparent)]
    Shot(#[from] ShotError),
    /// The square has settled.
    #[error("{0} is known to be water")]
    Settled(Square),
    /// The piece is not among those offered.
    #[error("{} is not on offer", .0.id())]
    NotOffered(Gear),
    /// A piece must be named to make room.
    #[error("the slots are full")]
    SlotsFull,
    /// The piece is not held, or is held for good, or a slot is still empty.
    #[error("{} cannot be replaced", .0.id())]
    NotReplaceable(Gear),
}

/// What a struck square held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    /// Nothing.
    Miss,
    /// A ship that is still afloat.
    Hit,
    /// The last square of this ship.
    Sunk(Unit, Placement),
    /// A mine or a whale, which is heard no more.
    Decoy(Decoy),
}

/// One thing that an action caused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// A square was answered.
    Struck(Square, Finding),
    /// A clue was given.
    Clue(Clue),
    /// The fog on this square kept its miss silent.
    Muffled(Square),
    /// These squares settled as water, in a ripple from that one.
    Settled(Square, SquareSet),
    /// A piece acted. What it did comes next.
    Gear(Gear),
    /// The host's trick struck. Anything that it did comes next.
    Trick(Trick),
    /// These squares turned to fog.
    Fogged(SquareSet),
    /// Shells left the rack.
    Spent(u8),
    /// Shells joined the rack.
    Returned(u8),
    /// A weapon is ready.
    Loaded(Weapon),
    /// The last ship sank.
    HuntWon,
    /// A feat was done for the first time on this patrol.
    Feat(Feat),
    /// The patrol is won or lost.
    Over,
}
