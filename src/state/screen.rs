//! Which screen the state calls for. This alone decides when the curtain is up.

use battleship_core::Side;

use crate::{
    model::{id::Id, session::Session},
    route::Route,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Screen {
    Page(Route),
    /// Waiting for this player to press Ready.
    Curtain(Side),
    Game(Id, View),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum View {
    Deploy(Side),
    /// The player has deployed and the rival has not.
    Waiting,
    /// As that side sees it. Face up, it sees no fleet, not even its own.
    Battle {
        side: Side,
        face_up: bool,
    },
    Result,
}

impl Screen {
    /// With no game to play, that address shows Home too.
    pub fn is_home(&self) -> bool {
        matches!(self, Self::Page(Route::Home | Route::Play))
    }

    pub fn of(session: &Session, viewer: Option<Side>, face_up: bool) -> Self {
        let is_shared = session.is_shared();
        let viewer = if is_shared { viewer } else { Some(Side::One) };
        let face_up = face_up && is_shared;
        let view = match (session.game(), session.to_act(), viewer) {
            (None, None, _) => View::Waiting,
            (Some(_), None, _) => View::Result,
            (None, Some(side), _) if viewer == Some(side) => View::Deploy(side),
            (Some(_), Some(_), Some(side)) => View::Battle { side, face_up },
            (Some(_), Some(side), None) if face_up => View::Battle { side, face_up },
            (_, Some(side), _) => return Self::Curtain(side),
        };
        Self::Game(session.id, view)
    }
}
