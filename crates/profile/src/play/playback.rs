//! Shows a game a move at a time. The game itself is always ahead, so nothing waits for this, and
//! nothing is lost if it is dropped.

use battleship_core::{Move, PlayedMove, ShotError, Side};

use super::{Misfire, Playable};
use crate::game::pace::{Flight, Pace, Then};

#[derive(Clone)]
pub struct Playback<P> {
    truth: P,
    /// The game as far as it has landed.
    shown: P,
    beat: Option<Beat>,
    /// How many moves had been made when the screen opened. Those are not played again.
    opened_at: usize,
    /// A move that the player has called, and that has yet to be made.
    held: Option<Move>,
}

/// A stretch of time, after which [`Playback::advance`] is due. No two in a row are equal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Beat {
    pub ms: u32,
    /// Whether a move is on its way, or else has just landed.
    is_flight: bool,
    landed: usize,
}

impl<P: Playable> Playback<P> {
    pub fn new(truth: P) -> Self {
        let opened_at = truth.moves().len();
        Self { shown: truth.clone(), truth, beat: None, opened_at, held: None }
    }

    pub fn shown(&self) -> &P {
        &self.shown
    }

    pub fn beat(&self) -> Option<Beat> {
        self.beat
    }

    pub fn is_behind(&self) -> bool {
        self.truth.moves().len() > self.shown.moves().len()
    }

    /// What is due next, once everything has been shown.
    pub fn resting_before(&self) -> Option<Then> {
        self.beat.is_none().then(|| self.shown.then())
    }

    /// The move that is on its way, and whose it is.
    pub fn flight(&self) -> Option<(Side, Flight)> {
        let next = self.next_move().filter(|_| self.beat.is_some_and(|beat| beat.is_flight))?;
        Some((next.side, Flight::of(&next.action, &next.reports)))
    }

    /// Whose move is on its way, or landed a moment ago.
    pub fn playing(&self) -> Option<Side> {
        let beat = self.beat?;
        let nth = if beat.is_flight { beat.landed } else { beat.landed.checked_sub(1)? };
        self.truth.moves().get(nth).map(|played| played.side)
    }

    /// The moves that have landed since the screen opened.
    pub fn landed(&self) -> Vec<PlayedMove> {
        self.shown.moves().get(self.opened_at..).unwrap_or_default().to_vec()
    }

    /// A move of the player's that has no answer yet.
    pub fn unanswered(&self) -> Option<Move> {
        self.held.clone().or_else(|| self.truth.called())
    }

    /// Takes note of the game as it now is.
    pub fn follow(&mut self, truth: P, pace: Pace) {
        // A shell that another device has answered has been in the air since the tap.
        let has_flown = self.truth.called().is_some();
        self.truth = truth;
        // Another tab may store an older game for a moment. A beat kept from the move that has
        // gone would be followed by its equal, which starts no timer.
        if self.truth.moves().len() < self.shown.moves().len() {
            self.beat = None;
        }
        if !self.is_behind() {
            self.shown = self.truth.clone();
            self.opened_at = self.opened_at.min(self.shown.moves().len());
        } else if self.beat.is_none() {
            self.launch(pace, has_flown);
        }
    }

    /// Ends the present beat.
    pub fn advance(&mut self, pace: Pace) {
        match self.beat.take() {
            Some(Beat { is_flight: true, .. }) => self.land(pace),
            _ => self.launch(pace, false),
        }
    }

    /// Lands everything that is still to be shown. A last shot is still held for its moment.
    pub fn finish(&mut self, pace: Pace) {
        let was_behind = self.is_behind();
        self.shown = self.truth.clone();
        self.beat = None;
        if was_behind && self.shown.then() == Then::Result {
            self.pause(pace);
        }
    }

    /// Holds the move until [`Playback::release`] gives it.
    pub fn call(&mut self, action: Move) {
        self.held = Some(action);
    }

    pub fn is_holding(&self) -> bool {
        self.held.is_some()
    }

    pub fn drop_call(&mut self) {
        self.held = None;
    }

    /// The held move if its turn has come, or why it can no longer be made: what has landed since
    /// it was called may have taken its square, or cut its volley short.
    pub fn release(&mut self, pace: Pace) -> Option<Result<Move, Misfire>> {
        let checked = self.truth.check_move(self.held.as_ref()?);
        if checked == Err(ShotError::OutOfTurn.into()) {
            return None;
        }
        if checked.is_ok() {
            self.finish(pace);
        }
        self.held.take().map(|action| checked.map(|()| action))
    }

    fn next_move(&self) -> Option<PlayedMove> {
        self.truth.moves().get(self.shown.moves().len()).cloned()
    }

    fn launch(&mut self, pace: Pace, has_flown: bool) {
        let Some(next) = self.next_move() else { return };
        let ms = match next.side == self.truth.side() {
            _ if next.action.weapon().is_some() => {
                pace.weapon_flight(&Flight::of(&next.action, &next.reports))
            }
            true if has_flown => 0,
            is_own => pace.flight(is_own),
        };
        self.wait(ms, true, pace);
    }

    fn land(&mut self, pace: Pace) {
        self.shown = self.shown.one_move_towards(&self.truth);
        self.pause(pace);
    }

    fn pause(&mut self, pace: Pace) {
        let ms = self.shown.moves().last().map_or(0, |last| pace.pause(last, self.shown.then()));
        self.wait(ms, false, pace);
    }

    fn wait(&mut self, ms: u32, is_flight: bool, pace: Pace) {
        self.beat = Some(Beat { ms, is_flight, landed: self.shown.moves().len() });
        if ms == 0 {
            self.advance(pace);
        }
    }
}
