//! The one way to play a shot. A mode gives a [`Playable`] view of itself and takes moves, and a
//! [`Playback`] shows the changes between one view and the next.

pub mod aim;
mod modes;
mod patrol_hunt;
mod playback;
#[cfg(test)]
mod tests;

use std::borrow::Cow;

use battleship_core::{
    Knowledge, Move, Placement, PlayedMove, ShotError, Side, Square, Unit, Weapon,
};
use battleship_lighthouse::Stroke;

pub use patrol_hunt::PatrolHunt;
pub use playback::{Beat, Playback};

use crate::{game::pace::Then, input::pencil::Pencil};

/// What a player may see of a game in which they fire.
pub trait Playable: Clone + PartialEq + Send + Sync + 'static {
    /// What the player knows of the enemy's waters.
    fn knowledge(&self) -> &Knowledge;

    /// The moves of both sides, without any that were given at the start.
    fn moves(&self) -> Cow<'_, [PlayedMove]>;

    fn winner(&self) -> Option<Side>;

    /// Whether it may be aimed. One square of a volley is asked about as a shot.
    fn check_aim(&self, action: &Move) -> Result<(), Misfire>;

    /// Whether it may be made now.
    fn check_move(&self, action: &Move) -> Result<(), Misfire> {
        self.check_aim(action)
    }

    /// The wrecks whose places are known.
    fn wrecks(&self) -> Vec<(Unit, Placement)> {
        self.knowledge().wrecks()
    }

    /// The weapons that are ready to be used.
    fn loaded(&self) -> Vec<Weapon> {
        loaded_by_misses(self.knowledge())
    }

    /// Whose view it is.
    fn side(&self) -> Side {
        Side::One
    }

    /// Whether the player may call a move, which may then have to wait for its turn.
    fn takes_calls(&self) -> bool {
        self.winner().is_none()
    }

    /// A move of the player's that another device has yet to answer.
    fn called(&self) -> Option<Move> {
        None
    }

    /// What follows its latest move.
    fn then(&self) -> Then {
        if self.winner().is_some() { Then::Result } else { Then::OwnShot }
    }

    /// The view one move nearer to a later one. Only a mode with two sides can fall further behind.
    #[must_use]
    fn one_move_towards(&self, later: &Self) -> Self {
        later.clone()
    }
}

/// Where misses load the weapons, one load may be spent on any of them.
pub fn loaded_by_misses(knowledge: &Knowledge) -> Vec<Weapon> {
    if knowledge.is_loaded() { Weapon::ALL.to_vec() } else { Vec::new() }
}

/// Why a move is not made. None of these costs the player anything.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Misfire {
    Rule(ShotError),
    /// The screen shows that nothing can lie there, and a miss would be dear.
    Empty(Square),
    /// Only gear loads weapons here, and none has loaded this one.
    Unloaded,
}

impl From<ShotError> for Misfire {
    fn from(error: ShotError) -> Self {
        Self::Rule(error)
    }
}

/// What a player does in a mode that has no other side.
#[derive(Clone, Debug)]
pub enum SoloAction {
    Play(Move),
    Sketch(Pencil),
    /// At a Lighthouse.
    Mark(Stroke),
}
