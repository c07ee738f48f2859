//! How long each moment of a battle is shown for, in milliseconds.

use battleship_core::{Move, PlayedMove, Report};

use super::standings;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pace {
    /// Shells fly, and sights travel.
    Show,
    /// Straight to the result.
    Quick,
}

/// What comes after a move has landed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Then {
    /// The player fires again.
    OwnShot,
    /// The other side fires, on this screen.
    Reply,
    /// The device goes to the other player.
    HandOver,
    Result,
}

/// A move on its way. It has no answers for a drawing to give away, but for where a torpedo stops.
#[derive(Clone, PartialEq)]
pub struct Flight {
    pub action: Move,
    /// How many squares a torpedo travels, counting those that it passes over.
    pub run: usize,
}

impl Flight {
    pub fn of(action: &Move, reports: &[Report]) -> Self {
        let run = match (action, standings::shots_in(reports).pop().map(|shot| shot.square)) {
            (Move::Torpedo(from, _), Some(to)) => {
                from.column().abs_diff(to.column()) + from.row().abs_diff(to.row()) + 1
            }
            _ => 0,
        };
        Self { action: action.clone(), run: run.into() }
    }
}

/// A tap this soon after a shot is a stray finger.
pub const STRAY_TAP_MS: f64 = 250.0;

/// From one shot of a volley to the next. `style/board/cues.css` keeps the same beat.
const RIPPLE_MS: u32 = 90;

impl Pace {
    /// From a shot to its landing.
    pub fn flight(self, is_own: bool) -> u32 {
        match self {
            Self::Show if is_own => 200,
            Self::Show => 380,
            Self::Quick => 0,
        }
    }

    /// From a weapon's launch to its landing. `style/board/weapons.css` keeps the same times.
    pub fn weapon_flight(self, flight: &Flight) -> u32 {
        match (self, &flight.action) {
            (Self::Quick, _) => 0,
            (Self::Show, Move::Bomb(_)) => 480,
            (Self::Show, Move::Torpedo(..)) => RIPPLE_MS * flight.run as u32,
            (Self::Show, _) => 800,
        }
    }

    /// From a landing to whatever follows.
    pub fn pause(self, played: &PlayedMove, then: Then) -> u32 {
        let shots = standings::shots_in(&played.reports);
        let destroyed = shots.iter().any(|shot| shot.answer.destroyed());
        let ripple = match played.action.weapon() {
            Some(_) => 450,
            None => RIPPLE_MS * shots.len().saturating_sub(1) as u32,
        };
        match (self, then) {
            (_, Then::OwnShot) | (Self::Quick, Then::Result) => 0,
            // A shot and its reply must read as two events.
            (Self::Quick, Then::Reply) => 350,
            (Self::Quick, Then::HandOver) => 800,
            (Self::Show, Then::Result) => ripple + 1100,
            (Self::Show, _) if destroyed => ripple + 900,
            (Self::Show, Then::Reply) => ripple + 220,
            (Self::Show, Then::HandOver) => ripple + 650,
        }
    }
}
