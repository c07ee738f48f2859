//! Moving between screens, and handing the device over.

use battleship_core::Side;
use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use super::{App, Key, Notice, Screen};
use crate::{
    model::session::{Session, Slot},
    platform::{page, storage, worker},
    route::Route,
};

/// Raised while the curtain stands over some other address, so that a reload finds it again.
const INTERRUPTED: &str = "interrupted";

/// Long enough to see the shot land, short enough to be under a second.
const LINGER_MS: u32 = 800;

impl App {
    /// Goes where the player chose to go.
    pub fn go(&self, route: Route) {
        page::push_fragment(&route.to_string());
        self.enter(route);
    }

    /// Follows Back, Forward or an edited address. These never get past the curtain.
    pub fn follow_address(&self) {
        self.cover();
        let route = Route::parse(&page::fragment());
        if matches!(self.screen.get_untracked(), Screen::Curtain(_)) {
            storage::write_in_tab(INTERRUPTED, Some(""));
            self.route.set(route);
        } else {
            self.enter(route);
        }
    }

    pub fn retry_engine(&self) {
        self.store.dismiss(Notice::EngineDown);
        worker::retry();
    }

    /// Forgets who is holding the device.
    pub fn cover(&self) {
        self.viewer.set(None);
    }

    pub fn lift_curtain(&self, side: Side) {
        self.go(Route::Play);
        // Another tab may have passed the turn since the curtain named this player.
        if self.screen.get_untracked() == Screen::Curtain(side) {
            self.viewer.set(Some(side));
        }
    }

    /// Leaves the game for later, and goes on to wherever the address points.
    pub fn leave_curtain(&self) {
        let route = self.route.get_untracked();
        self.go(if route == Route::Play { Route::Home } else { route });
    }

    /// Lets the shooter see the result, then hands over.
    pub(super) fn linger(&'static self, shooter: Side) {
        self.viewer.set(Some(shooter));
        let hand_over = move || {
            let to_act = self.session.read_untracked().as_ref().and_then(Session::to_act);
            if self.viewer.get_untracked() == Some(shooter) && to_act != Some(shooter) {
                self.cover();
            }
        };
        Timeout::new(LINGER_MS, hand_over).forget();
    }

    pub(super) fn open_first_address(&self) {
        if storage::read_in_tab(INTERRUPTED).is_some() {
            self.session.set(self.store.load(Key::Save(Slot::Current)));
        }
        self.follow_address();
    }

    fn enter(&self, route: Route) {
        storage::write_in_tab(INTERRUPTED, None);
        self.cover();
        self.retry_engine();
        match self.session_at(&route) {
            Some(session) if session.is_over() && !session.filed => self.keep(session),
            session => self.session.set(session),
        }
        if self.session.read_untracked().as_ref().is_some_and(Session::needs_engine) {
            worker::warm_up();
        }
        self.route.set(route);
    }
}
