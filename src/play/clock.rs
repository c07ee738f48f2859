//! Runs a [`Playback`] on the browser's timers, and hands each called move to the mode.

use battleship_core::Move;
use battleship_profile::{
    game::pace::{Pace, Then},
    play::{Misfire, Playable, Playback},
    store::notice::Notice,
};
use gloo_timers::callback::Timeout;
use leptos::{prelude::*, task::spawn_local};

use super::{Moment, fire_control::Gun};
use crate::{app::use_app, platform::clock::painted, text, widgets::Status};

pub struct Clock<P: Playable> {
    view: Memo<P>,
    playback: RwSignal<Playback<P>>,
    on_move: Callback<Move>,
    pace: Memo<Pace>,
    status: Status,
}

impl<P: Playable> Copy for Clock<P> {}

impl<P: Playable> Clone for Clock<P> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<P: Playable> Clock<P> {
    pub fn start(view: Memo<P>, on_move: Callback<Move>, pace: Memo<Pace>, status: Status) -> Self {
        let (app, playback) = (use_app(), RwSignal::new(Playback::new(view.get())));
        let clock = Self { view, playback, on_move, pace, status };
        // A shot that was called before the computer's reply goes off when that is in.
        Effect::watch(move || view.track(), move |(), _, _| clock.release(), false);
        // If the engine is down, a tap made long ago must not go off when it comes back.
        Effect::new(move || {
            let is_down = app.notices.all().contains(&Notice::EngineDown);
            if is_down && view.read().then() == Then::Reply && playback.read().is_holding() {
                playback.write().drop_call();
            }
        });
        let beat = Memo::new(move |_| playback.read().beat());
        let advance = move || playback.write().advance(pace.get_untracked());
        // Each run drops the timer of the last.
        Effect::new(move |_| beat.get().map(|beat| Timeout::new(beat.ms, advance)));
        clock
    }

    pub fn shown(self) -> Memo<P> {
        Memo::new(move |_| self.playback.read().shown().clone())
    }

    pub fn moment(self) -> Memo<Moment> {
        Memo::new(move |_| {
            let playback = self.playback.read();
            Moment {
                landed: playback.landed(),
                flight: playback.flight(),
                unanswered: playback.unanswered(),
                playing: playback.playing(),
                is_behind: playback.is_behind(),
                winner: playback.shown().winner(),
                resting_before: playback.resting_before(),
            }
        })
    }

    fn follow_view(self) {
        self.playback.write().follow(self.view.get(), self.pace.get());
    }

    fn release(self) {
        self.follow_view();
        let released = self.playback.write().release(self.pace.get());
        match released {
            Some(Ok(action)) => {
                self.status.clear();
                self.on_move.run(action);
                self.follow_view();
            }
            Some(Err(misfire)) => {
                let grid = self.view.read().knowledge().setup().grid();
                self.status.say(text::misfire(grid, misfire).unwrap_or_default());
            }
            None => {}
        }
    }
}

impl<P: Playable> Gun for Clock<P> {
    fn is_ready(&self) -> bool {
        self.view.read().takes_calls() && !self.playback.read().is_holding()
    }

    fn check(&self, action: &Move) -> Result<(), Misfire> {
        self.view.read().check_aim(action)
    }

    fn fire(&self, action: Move, is_tap: bool) {
        let clock = *self;
        clock.playback.write().call(action);
        if !is_tap || clock.pace.get() == Pace::Quick {
            return clock.release();
        }
        // The finger is answered in the next frame. Saving and redrawing wait for that.
        spawn_local(async move {
            painted().await;
            if !clock.playback.is_disposed() {
                untrack(|| clock.release());
            }
        });
    }

    fn skip_effects(&self) {
        // Between two players, the effects are what tell the one who is leaving of their shot.
        if self.view.read().then() != Then::HandOver {
            self.playback.write().finish(self.pace.get());
        }
    }
}
