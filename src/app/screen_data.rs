//! What screens are given of the open session. The screen that is due decides whose secrets those
//! are, so a screen that needs a fleet must get it here, and never from the store.

use battleship_core::{Fleet, Side};
use battleship_profile::{
    game::{
        deployment::Deployment,
        duel,
        finished::Finished,
        memory::Recollection,
        race::RaceResult,
        session::{
            Action, LiveAction, Session,
            shown::{LiveView, Overview, Perspective},
        },
    },
    route::Route,
    screen::{GameScreen, Screen},
};
use leptos::prelude::*;

use super::App;
use crate::platform::share::address_of;

impl App {
    pub fn overview(&'static self) -> Memo<Overview> {
        self.follow(|session, _| Some(session.overview()))
    }

    pub fn deployment(&'static self) -> Memo<Deployment> {
        self.follow(|session, screen| match screen? {
            GameScreen::Deploy(side) => session.own_deployment(side),
            _ => None,
        })
    }

    /// The fleet of a player who is waiting for the other side's.
    pub fn waiting_fleet(&self) -> Option<Fleet> {
        self.session.read_untracked().as_ref().filter(|it| !it.is_shared())?.own_fleet(Side::One)
    }

    pub fn perspective(&'static self) -> Memo<Perspective> {
        self.follow(|session, screen| match screen? {
            GameScreen::Battle { side, face_up } => session.perspective(side, face_up),
            GameScreen::Live(_) => session.perspective(Side::One, false),
            _ => None,
        })
    }

    pub fn live_view(&'static self) -> Memo<LiveView> {
        self.follow(|session, _| session.live_view())
    }

    /// Marks the open live game's ending as seen, for as long as the screen that tells it is shown.
    pub fn see_ending(&'static self) {
        let game = self.live_view();
        Effect::new(move |_| {
            game.track();
            if self.is_shown.get() {
                self.act(Action::Live(LiveAction::SeeEnding));
                self.act(Action::Live(LiveAction::ReadPhrases));
            }
        });
    }

    pub fn recollection(&self) -> Option<Recollection> {
        self.session.read_untracked().as_ref()?.recollection()
    }

    pub fn finished(&self) -> Option<Finished> {
        self.session.read_untracked().as_ref()?.finished()
    }

    pub fn race_result(&self) -> Option<RaceResult> {
        self.session.read_untracked().as_ref()?.race_result()
    }

    /// To be run once the link of the game that is now open has been sent.
    pub fn link_sender(&'static self) -> Callback<()> {
        let slot = self.session.read_untracked().as_ref().map(Session::slot);
        Callback::new(move |()| slot.into_iter().for_each(|it| self.act_on(it, Action::SendLink)))
    }

    pub fn link_to_send(&'static self) -> Memo<String> {
        self.follow(move |session, _| {
            let link = duel::link_to_send(session, self.settings.read().own_name.clone())?;
            Some(address_of(&Route::to_link(&link)))
        })
    }

    /// What a screen is shown of the open session, for as long as that screen lasts, and frozen
    /// from then on. One on its way out can therefore never draw the next player's secrets.
    fn follow<T: Clone + PartialEq + Send + Sync + 'static>(
        &'static self,
        show: impl Fn(&Session, Option<GameScreen>) -> Option<T> + Send + Sync + 'static,
    ) -> Memo<T> {
        let own_screen = self.screen.get_untracked();
        let game_screen =
            if let Screen::Game(_, screen) = own_screen { Some(screen) } else { None };
        let shown = Memo::new(move |last: Option<&T>| {
            let is_showing = *self.screen.read() == own_screen;
            let now = self
                .session
                .read()
                .as_ref()
                .filter(|_| is_showing)
                .and_then(|it| show(it, game_screen));
            now.or_else(|| last.cloned()).expect("a game's screen opens with its session")
        });
        // A memo is lazy, and its first read must come while the screen is the one that is due.
        shown.with_untracked(|_| ());
        shown
    }
}
