//! Shows a battle a volley at a time. The game itself is always ahead, so nothing waits for this.

use battleship_core::{Battle, Phase, Shot, Side, Square};
use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use crate::{
    model::{
        pace::{Pace, Then},
        standings,
    },
    redraw::effect,
    state::App,
};

#[derive(Clone, Copy)]
pub struct Playback {
    app: &'static App,
    side: Side,
    is_shared: bool,
    truth: Memo<Battle>,
    /// The battle as far as it has landed.
    pub shown: RwSignal<Battle>,
    beat: RwSignal<Beat>,
    /// How many volleys had been fired when the screen opened. Those are not played again.
    pub opened_at: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Beat {
    Waiting,
    Flying,
    Pausing(u32),
}

/// Shots on their way. Their answers are not here, so that nothing drawn from this can hint at them.
#[derive(Clone, PartialEq)]
pub struct Flight {
    pub shooter: Side,
    pub squares: Vec<Square>,
}

impl Playback {
    pub fn new(truth: Memo<Battle>, side: Side, is_shared: bool, pace: Memo<Pace>) -> Self {
        let battle = truth.get_untracked();
        let playback = Self {
            app: App::current(),
            side,
            is_shared,
            truth,
            opened_at: battle.volleys().len(),
            shown: RwSignal::new(battle),
            beat: RwSignal::new(Beat::Waiting),
        };
        // Each run drops the timer of the last.
        effect(move |_| playback.advance(pace.get()));
        playback
    }

    pub fn flight(self) -> Option<Flight> {
        let (shooter, shots) = (self.beat.get() == Beat::Flying).then(|| self.next_volley())??;
        Some(Flight { shooter, squares: shots.iter().map(|shot| shot.square).collect() })
    }

    pub fn is_behind(self) -> bool {
        self.truth.read().volleys().len() != self.shown.read().volleys().len()
    }

    /// Lands everything that is still to be shown.
    pub fn finish(self) {
        if untrack(|| self.is_behind()) {
            self.shown.set(self.truth.get_untracked());
        }
        self.beat.set(Beat::Waiting);
    }

    fn advance(self, pace: Pace) -> Option<Timeout> {
        let beat = self.beat.get();
        let ms = match beat {
            Beat::Waiting if *self.truth.read() != *self.shown.read_untracked() => 0,
            Beat::Waiting => {
                if matches!(self.then(), Then::HandOver | Then::Result) {
                    self.app.forget_viewer();
                }
                return None;
            }
            Beat::Flying => {
                pace.flight(self.next_volley().is_none_or(|(shooter, _)| shooter == self.side))
            }
            Beat::Pausing(ms) => ms,
        };
        let step = move || match beat {
            Beat::Waiting => self.beat.set(Beat::Flying),
            Beat::Flying => self.land(pace),
            Beat::Pausing(_) => self.beat.set(Beat::Waiting),
        };
        if ms == 0 {
            step();
            return None;
        }
        Some(Timeout::new(ms, step))
    }

    fn land(self, pace: Pace) {
        let shots = self.next_volley().map(|(_, shots)| shots).unwrap_or_default();
        // With no volley to land, someone has given up.
        if self.shown.write().record_volley(&shots).is_err() {
            self.shown.set(self.truth.get_untracked());
        }
        self.beat.set(Beat::Pausing(pace.pause(&shots, self.then())));
    }

    fn next_volley(self) -> Option<(Side, Vec<Shot>)> {
        let number = self.shown.read_untracked().volleys().len();
        standings::volley(&self.truth.read_untracked(), number)
            .map(|(shooter, shots)| (shooter, shots.to_vec()))
    }

    fn then(self) -> Then {
        match self.shown.read_untracked().phase() {
            Phase::Over(_) => Then::Result,
            Phase::Turn(side) if side == self.side => Then::OwnShot,
            Phase::Turn(_) if self.is_shared => Then::HandOver,
            Phase::Turn(_) => Then::Reply,
        }
    }
}
