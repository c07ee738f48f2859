//! Moving between screens, and handing the device over.

use battleship_core::Side;
use leptos::prelude::*;

use super::{App, Key, Notice, Screen};
use crate::{
    model::{session::Slot, session::Session},
    platform::{clock, page, storage, worker},
    route::Route,
};

/// Raised while the curtain stands over some other address, so that a reload finds it again.
const INTERRUPTED: &str = "interrupted";

impl App {
    /// Goes where the player chose to go.
    pub fn go(&'static self, route: Route) {
        page::push_fragment(&route.to_string());
        self.enter(route);
    }

    /// Follows Back, Forward or an edited address. Only a link from someone else gets past the
    /// curtain, and it leads to another game.
    pub fn follow_address(&'static self) {
        self.forget_viewer();
        let route = Route::parse(&page::fragment());
        if matches!(self.screen.get_untracked(), Screen::Curtain(_))
            && !matches!(route, Route::Link(_))
        {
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

    /// Forgets who is looking, which brings the curtain or the result if either is due.
    pub fn cover(&self) {
        self.viewer.set(None);
    }

    pub fn lift_curtain(&'static self, side: Side) {
        self.go(Route::Play);
        // Another tab may have passed the turn since the curtain named this player.
        if self.screen.get_untracked() == Screen::Curtain(side) {
            self.viewer.set(Some(side));
        }
    }

    /// Leaves the game for later, and goes on to wherever the address points.
    pub fn leave_curtain(&'static self) {
        let route = self.route.get_untracked();
        self.go(if matches!(route, Route::Play | Route::Resume(_)) { Route::Home } else { route });
    }

    pub(super) fn open_first_address(&'static self) {
        if storage::read_in_tab(INTERRUPTED).is_some() {
            self.session.set(self.store.load(Key::Save(Slot::Current)));
        }
        self.follow_address();
    }

    fn enter(&'static self, route: Route) {
        storage::write_in_tab(INTERRUPTED, None);
        self.forget_viewer();
        self.retry_engine();
        self.store.dismiss(Notice::ForTheSender);
        self.show(self.session_at(&route));
        // The same address is another screen tomorrow.
        self.route.set(match route {
            Route::Puzzle(None) => Route::Puzzle(Some(clock::today())),
            route => route,
        });
    }

    pub(super) fn show(&'static self, session: Option<Session>) {
        if session.as_ref().is_some_and(|session| session.is_over() && !session.is_archived) {
            self.file_games();
        }
        if session.as_ref().is_some_and(|session| session.computer().is_some()) {
            worker::warm_up();
        }
        self.session.set(session);
    }
}
