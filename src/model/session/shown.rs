//! What screens are shown of a session. None of these types has room for a hidden fleet.

use battleship_core::{Battle, BySide, Fleet, Rules, Side, Square};
use battleship_live::{Match, Phrase, Standing};

use super::Session;
use crate::model::{
    deployment::Deployment,
    finished::Finished,
    id::Id,
    memory::Recollection,
    name::Name,
    occasion::{Against, Occasion, Slot},
    pencil::Pencil,
    seat::Seat,
};

/// Who is playing what, and why.
#[derive(Clone, Debug, PartialEq)]
pub struct GameInfo {
    pub id: Id,
    pub rules: Rules,
    pub occasion: Occasion,
    pub against: Against,
    pub names: BySide<Name>,
    /// Whether Admiral will learn from it.
    pub is_remembered: bool,
    pub recollection: Option<Recollection>,
}

/// What anyone may see.
#[derive(Clone, Debug, PartialEq)]
pub struct Overview {
    pub info: GameInfo,
    pub slot: Slot,
    /// `None` until both sides have deployed.
    pub battle: Option<Battle>,
    pub to_act: Option<Side>,
    /// Where a live game has got to.
    pub standing: Option<Standing>,
    pub is_offered_rematch: bool,
}

/// A battle as one side sees it.
#[derive(Clone, Debug, PartialEq)]
pub struct Perspective {
    pub info: GameInfo,
    pub battle: Battle,
    /// `None` face up, where the other player is watching.
    pub own_fleet: Option<Fleet>,
    pub pencil: Pencil,
    /// Shots that another device has yet to answer.
    pub called: Vec<Square>,
}

/// A live game, besides its battle.
#[derive(Clone, Debug, PartialEq)]
pub struct LiveView {
    pub id: Id,
    pub standing: Standing,
    pub friend: Name,
    /// How many phrases each side has said, and the last of them.
    pub said: BySide<Option<(u32, Phrase)>>,
    pub is_offered_rematch: bool,
    pub may_put_away: bool,
}

impl Overview {
    /// Whether a friend in a live game is waiting for the player.
    pub fn is_due(&self) -> bool {
        self.is_offered_rematch || self.standing.is_some_and(Standing::is_due)
    }
}

impl GameInfo {
    pub fn is_shared(&self) -> bool {
        self.against == Against::Friend
    }
}

impl Session {
    pub fn info(&self) -> GameInfo {
        let memory = self.computer().and_then(|computer| computer.memory.as_ref());
        GameInfo {
            id: self.id,
            rules: self.rules,
            occasion: self.occasion,
            against: self.against(),
            names: self.seats.as_ref().map(Seat::name),
            is_remembered: memory.is_some(),
            recollection: memory.and_then(|memory| memory.recollection(self.rules.setup())),
        }
    }

    pub fn overview(&self) -> Overview {
        let (info, battle) = (self.info(), self.battle().cloned());
        Overview {
            info,
            slot: self.slot(),
            battle,
            to_act: self.to_act(),
            standing: self.live().map(Match::standing),
            is_offered_rematch: self.live().is_some_and(Match::is_offered_rematch),
        }
    }

    pub fn own_deployment(&self, side: Side) -> Option<Deployment> {
        self.deployment(side).cloned()
    }

    /// `None` for any side that is not at this device.
    pub fn own_fleet(&self, side: Side) -> Option<Fleet> {
        self.fleet(side).filter(|_| self.seats[side].is_here()).cloned()
    }

    pub fn perspective(&self, side: Side, face_up: bool) -> Option<Perspective> {
        Some(Perspective {
            info: self.info(),
            battle: self.battle()?.clone(),
            own_fleet: self.own_fleet(side).filter(|_| !face_up),
            pencil: self.pencils[side].clone(),
            called: self.live().map(Match::called).unwrap_or_default(),
        })
    }

    pub fn live_view(&self) -> Option<LiveView> {
        self.live().map(|game| LiveView {
            id: self.id,
            standing: game.standing(),
            friend: self.seats[Side::Two].name(),
            said: BySide::from_fn(|side| game.said(side)),
            is_offered_rematch: game.is_offered_rematch(),
            may_put_away: game.may_put_away(),
        })
    }

    /// Both fleets, once the game is over.
    pub fn finished(&self) -> Option<Finished> {
        let GameInfo { against, names, .. } = self.info();
        Finished::new(self.game()?.clone(), against, names, self.hinted)
    }
}
