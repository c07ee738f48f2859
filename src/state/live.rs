//! Starting live games, and changing their saves whether or not they are on screen.

use battleship_core::{BySide, Rules, Side};
use battleship_live::{Invite, Match, Standing};
use leptos::prelude::*;

use super::{App, GameScreen, Key, LiveScreen, Screen};
use crate::{
    model::{
        id::Id,
        link::Link,
        occasion::Slot,
        session::{Action, Session},
    },
    platform::{clock, random},
    redraw::effect,
    route::Route,
};

impl App {
    /// The live games that must be in touch with the relays. A game that has ended listens while it
    /// is on screen, and while the page `looks` for offers of a rematch.
    pub(super) fn games_to_carry(&self, looks: bool) -> Vec<Session> {
        self.store.track();
        let open = self.session.read().as_ref().map(|session| session.id.0);
        let listens = |game: &Match| {
            let may_change = matches!(game.standing(), Standing::Verified | Standing::SeatTaken);
            may_change && Some(game.id()) == open || looks && game.may_bring_rematch(clock::now())
        };
        let saves = self.store.saves().into_iter().map(|(_, save)| save);
        saves.filter(|save| save.needs_relays() || save.live().is_some_and(listens)).collect()
    }

    /// Whether there is a live game to fetch the code for.
    pub fn plays_live(&self) -> bool {
        self.store.track();
        let is_open = self.session.read().as_ref().is_some_and(|it| it.live().is_some());
        is_open || self.store.has_live_saves() && !self.games_to_carry(true).is_empty()
    }

    /// Takes the open game off the list, for as long as the screen that tells its ending lasts.
    pub fn see_ending(&'static self) {
        let game = self.live_view();
        effect(move |_| {
            game.track();
            untrack(|| self.act(Action::SeeEnding));
        });
    }

    pub fn host_live(&'static self, rules: Rules) {
        self.drop_drafts();
        let name = self.settings_now().own_name;
        let game = Match::host(rules, name.as_str(), clock::now(), &mut random::secret);
        self.begin(Session::between_devices(game, BySide::default(), false));
    }

    pub fn join_live(&'static self, invite: Invite) {
        // Another tab may have accepted it since this one was greeted.
        if self.open_link(Link::Live(invite.clone()), false).is_ok() {
            return;
        }
        let name = self.settings_now().own_name;
        let game = Match::join(invite, name.as_str(), clock::now(), &mut random::secret);
        self.show(Some(self.create(Session::between_devices(game, BySide::default(), false))));
    }

    pub(super) fn rematch_live(&'static self, mut last: Session) {
        let Some(next) = last.live_rematch(clock::now(), &mut random::secret) else { return };
        self.store.save(Key::Save(last.slot()), &last);
        let next = self.load(next.slot()).unwrap_or_else(|| self.create(next));
        self.go(Route::to(next.slot()));
    }

    /// Gives up a game from the list of open ones. Its save stays until the friend has been told.
    pub fn abandon_live(&'static self, id: Id) {
        self.change_session(id, &mut |session| {
            session.change_live(Match::give_up);
            session.apply(Action::SeeEnding);
        });
    }

    pub fn change_live(&'static self, id: Id, change: &mut dyn FnMut(&mut Match)) {
        self.change_session(id, &mut |session| _ = session.change_live(&mut *change));
    }

    fn change_session(&'static self, id: Id, change: &mut dyn FnMut(&mut Session)) {
        let Some(before) = self.load(Slot::Live(id)) else { return };
        let mut session = before.clone();
        change(&mut session);
        if session == before {
            return;
        }
        self.store.save(Key::Save(session.slot()), &session);
        let is_settled = |session: &Session| session.settled_winner().is_some();
        if is_settled(&session) && !is_settled(&before) {
            self.close(&session);
        }
        if self.session.read_untracked().as_ref().is_none_or(|open| open.id != id) {
            return self.store.touch();
        }
        // Whoever is watching sees the shot land, even if it ends the game.
        let battle = Screen::Game(id, GameScreen::Live(LiveScreen::Battle));
        if self.screen.get_untracked() == battle {
            self.viewer.set(Some(Side::One));
        }
        self.session.set(Some(session));
    }
}
