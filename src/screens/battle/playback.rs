//! Shows a battle a move at a time. The game itself is always ahead, so nothing waits for this.

use battleship_core::{Battle, Phase, PlayedMove, Side};
use battleship_profile::game::{
    against::Against,
    pace::{Flight, Pace, Then},
};
use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use crate::{redraw::effect, state::App};

#[derive(Clone, Copy)]
pub struct Playback {
    app: &'static App,
    side: Side,
    against: Against,
    truth: Memo<Battle>,
    /// The battle as far as it has landed.
    pub shown: RwSignal<Battle>,
    step: RwSignal<Step>,
    /// How many moves had been made when the screen opened. Those are not played again.
    pub opened_at: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Step {
    Waiting,
    Flying,
    Pausing(u32),
}

impl Playback {
    pub fn new(truth: Memo<Battle>, side: Side, against: Against, pace: Memo<Pace>) -> Self {
        let battle = truth.get_untracked();
        let playback = Self {
            app: App::current(),
            side,
            against,
            truth,
            opened_at: battle.moves().len(),
            shown: RwSignal::new(battle),
            step: RwSignal::new(Step::Waiting),
        };
        // Each run drops the timer of the last.
        effect(move |_| playback.advance(pace.get()));
        playback
    }

    /// That side's move, while it is on its way.
    pub fn flight(self, side: Side) -> Option<Flight> {
        let next = (self.step.get() == Step::Flying).then(|| self.next_move())??;
        (next.side == side).then(|| Flight::of(&next.action, &next.reports))
    }

    /// Whether the move that is being shown, or was shown a moment ago, is that side's.
    pub fn is_landing_from(self, side: Side) -> bool {
        let last = self.shown.read().moves().last().map(|it| it.side);
        let next = self.is_behind().then(|| self.next_move()).flatten().map(|it| it.side);
        let is_pausing = matches!(self.step.get(), Step::Pausing(_));
        (if is_pausing { last } else { next }) == Some(side)
    }

    pub fn is_behind(self) -> bool {
        self.truth.read().moves().len() != self.shown.read().moves().len()
    }

    /// Lands everything that is still to be shown.
    pub fn finish(self) {
        if untrack(|| self.is_behind()) {
            self.shown.set(self.truth.get_untracked());
        }
        self.step.set(Step::Waiting);
    }

    fn advance(self, pace: Pace) -> Option<Timeout> {
        let step = self.step.get();
        let ms = match step {
            Step::Waiting if *self.truth.read() != *self.shown.read_untracked() => 0,
            Step::Waiting => {
                if matches!(self.then(), Then::HandOver | Then::Result) {
                    self.app.forget_viewer();
                }
                return None;
            }
            Step::Flying => self.next_move().map_or(0, |next| match next.side == self.side {
                _ if next.action.weapon().is_some() => {
                    pace.weapon_flight(&Flight::of(&next.action, &next.reports))
                }
                // The shell has been in the air since the tap.
                true if self.against == Against::Live => 0,
                is_own => pace.flight(is_own),
            }),
            Step::Pausing(ms) => ms,
        };
        let next = move || match step {
            Step::Waiting => self.step.set(Step::Flying),
            Step::Flying => self.land(pace),
            Step::Pausing(_) => self.step.set(Step::Waiting),
        };
        if ms == 0 {
            next();
            return None;
        }
        Some(Timeout::new(ms, next))
    }

    fn land(self, pace: Pace) {
        let next = self.next_move();
        let record =
            |it: PlayedMove| self.shown.write().record_move(it.side, &it.action, &it.reports).ok();
        if next.and_then(record).is_none() {
            self.shown.set(self.truth.get_untracked());
        }
        let pause =
            self.shown.read_untracked().moves().last().map(|it| pace.pause(it, self.then()));
        self.step.set(Step::Pausing(pause.unwrap_or(0)));
    }

    fn next_move(self) -> Option<PlayedMove> {
        self.truth.read_untracked().moves().get(self.shown.read_untracked().moves().len()).cloned()
    }

    fn then(self) -> Then {
        match self.shown.read_untracked().phase() {
            Phase::Over(_) => Then::Result,
            Phase::Turn(side) if side == self.side => Then::OwnShot,
            Phase::Turn(_) if self.against == Against::PassAndPlay => Then::HandOver,
            Phase::Turn(_) => Then::Reply,
        }
    }
}
