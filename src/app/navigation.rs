//! Moving between screens, and handing the device over.

use battleship_core::Side;
use battleship_profile::{
    formats::link::Link,
    game::session::{Session, Slot},
    progress::daily::Daily,
    route::Route,
    screen::Screen,
    store::{Storage, notice::Notice},
};
use leptos::prelude::*;

use super::App;
use crate::platform::{clock, page, storage::Area, worker};

/// Raised while the curtain stands over some other address, so that a reload finds it again.
const INTERRUPTED: &str = "interrupted";

impl App {
    /// Goes where the player chose to go.
    pub fn go(&self, route: Route) {
        page::push_fragment(&route.to_string());
        self.enter(route);
    }

    /// Follows Back, Forward or an edited address. Only a link from someone else gets past the
    /// curtain, and it leads to another game.
    pub fn follow_address(&self) {
        self.forget_viewer();
        let route = Route::parse(&page::fragment());
        if matches!(self.screen.get_untracked(), Screen::Curtain(_))
            && !matches!(route, Route::Link(_))
        {
            Area::Tab.set(INTERRUPTED, Some(""));
            self.route.set(route);
        } else {
            self.enter(route);
        }
    }

    /// Opens a link that the player was asked about, and wants.
    pub fn open_confirmed(&self, link: Link) {
        self.show(self.store.open_link(link, true));
    }

    /// Forgets who is looking, which brings the curtain or the result if either is due.
    pub fn forget_viewer(&self) {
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
        self.go(if matches!(route, Route::Play | Route::Resume(_)) { Route::Home } else { route });
    }

    pub(super) fn open_first_address(&self) {
        if Area::Tab.get(INTERRUPTED).is_some() {
            self.session.set(self.store.session(Slot::Current));
        }
        self.follow_address();
    }

    fn enter(&self, route: Route) {
        Area::Tab.set(INTERRUPTED, None);
        self.forget_viewer();
        worker::retry();
        self.dismiss(Notice::ForTheSender);
        self.show(self.session_at(&route));
        self.came_from.set_value(self.route.get_untracked());
        // The same address is another screen tomorrow.
        self.route.set(match route {
            Route::Puzzle(None) => Route::Puzzle(Some(clock::today())),
            route => route,
        });
    }

    /// The session that the route leads to, made and saved if this is its first visit. A link's
    /// address stays as it is, so that the player can still take it to another browser.
    fn session_at(&self, route: &Route) -> Option<Session> {
        match *route {
            Route::Play => self.store.session(Slot::Current),
            Route::Resume(id) => self.store.bring_back(id),
            Route::Daily(mode, date) => {
                self.store.daily(Daily { mode, date: date.unwrap_or_else(clock::today) })
            }
            Route::Duel(id) => self.store.session(Slot::Duel(id)),
            Route::Live(id) => self.store.session(Slot::Live(id)),
            Route::Mission(mission) => self.store.open_voyage_duel(mission),
            Route::Link(ref address) => self.store.open_link(Link::find(address).ok()?, false),
            _ => None,
        }
    }

    pub(super) fn show(&self, session: Option<Session>) {
        if session.as_ref().is_some_and(|session| session.is_over() && !session.is_archived) {
            self.store.archive();
        }
        if session.as_ref().is_some_and(|session| session.computer().is_some()) {
            worker::warm_up();
        }
        self.session.set(session);
    }
}
