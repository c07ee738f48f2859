//! Where a side's moves come from.

use battleship_core::{Game, Side, Square};
use battleship_engine::{Habits, Level};
use battleship_live::Match;

use super::{memory::Memory, name::Name};

#[derive(Clone, Debug, PartialEq)]
pub enum Seat {
    /// Someone at this device.
    Here(Name),
    Engine(Computer),
    /// A friend's finished hunt, played back shot by shot.
    Script {
        name: Name,
        hunt: Box<Game>,
    },
    /// A friend at another device, and all that the two have told each other.
    Remote(Box<Match>),
    /// Someone who has a fleet in the game, but fires no shot in it.
    Away(Name),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Computer {
    pub level: Level,
    /// For aiming only, and saved so that a reload cannot change a reply.
    pub seed: u32,
    /// Frozen when the game starts. Only Admiral has one.
    pub memory: Option<Memory>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Move {
    /// One square, or a whole volley.
    Fire(Vec<Square>),
    GiveUp,
}

impl Seat {
    pub fn is_here(&self) -> bool {
        matches!(self, Self::Here(_))
    }

    pub fn name(&self) -> Name {
        match self {
            Self::Here(name) | Self::Script { name, .. } | Self::Away(name) => name.clone(),
            Self::Remote(game) => Name::new(game.their_name()),
            Self::Engine(_) => Name::default(),
        }
    }

    /// What a script does after that many shots. One that ran out was given up there.
    pub fn scripted_move(&self, fired: usize) -> Option<Move> {
        let Self::Script { hunt, .. } = self else { return None };
        let next = hunt.battle().knowledge(Side::One)?.shots().get(fired);
        Some(next.map_or(Move::GiveUp, |shot| Move::Fire(vec![shot.square])))
    }
}

impl Computer {
    pub fn habits(&self) -> Habits {
        self.memory.clone().unwrap_or_default().habits
    }
}
