//! Which screen the state calls for. This alone decides when the curtain is up.

use battleship_core::Side;
use battleship_live::Standing;
use crate::{game::session::Session, id::Id};

use crate::route::Route;

#[derive(Clone, Debug, PartialEq)]
pub enum Screen {
    Page(Route),
    /// Waiting for this player to press Ready.
    Curtain(Side),
    Game(Id, GameScreen),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GameScreen {
    Deploy(Side),
    /// The player has deployed and the computer has not.
    Waiting,
    /// The player has deployed, and must send a friend the link.
    Inviting,
    /// As that side sees it. Face up, it sees no fleet, not even its own.
    Battle {
        side: Side,
        face_up: bool,
    },
    Result,
    /// The screens of a live game that no other game has.
    Live(LiveScreen),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LiveScreen {
    Invite,
    Battle,
    /// It has ended without a fleet that checks out.
    Ending,
}

impl Screen {
    pub fn of(session: &Session, viewer: Option<Side>, face_up: bool) -> Self {
        if let Some(game) = session.live() {
            return Self::Game(session.id, GameScreen::of_live(game.standing(), viewer.is_some()));
        }
        let is_shared = session.is_shared();
        let face_up = face_up && is_shared;
        let screen = match (session.battle(), session.to_act(), viewer) {
            (None, None, _) if session.computer().is_some() => GameScreen::Waiting,
            (None, None, _) => GameScreen::Inviting,
            (None, Some(side), _) if viewer == Some(side) || !is_shared => GameScreen::Deploy(side),
            (Some(_), _, Some(side)) => GameScreen::Battle { side, face_up },
            (Some(_), None, None) => GameScreen::Result,
            (Some(_), Some(_), None) if !is_shared => {
                GameScreen::Battle { side: Side::One, face_up }
            }
            (Some(_), Some(side), None) if face_up => GameScreen::Battle { side, face_up },
            (_, Some(side), _) => return Self::Curtain(side),
        };
        Self::Game(session.id, screen)
    }
}

impl GameScreen {
    fn of_live(standing: Standing, is_watching: bool) -> Self {
        match standing {
            Standing::Deploying => Self::Deploy(Side::One),
            Standing::Inviting => Self::Live(LiveScreen::Invite),
            Standing::Verified if !is_watching => Self::Result,
            Standing::Unchecked if !is_watching => Self::Live(LiveScreen::Ending),
            Standing::Foul(_) | Standing::CalledOff(_) | Standing::SeatTaken => {
                Self::Live(LiveScreen::Ending)
            }
            _ => Self::Live(LiveScreen::Battle),
        }
    }
}
