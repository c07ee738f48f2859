//! Hands each screen of a game what it may see of the session, and nothing more.

use leptos::prelude::*;

use super::{battle::BattleScreen, curtain::Curtain, daily, deploy::deploy, waiting::waiting};
use crate::{
    route::Route,
    state::{App, GameScreen, Screen},
    text::t,
    widgets::{Status, message},
};

pub fn draw(app: &'static App, screen: &Screen) -> AnyView {
    let overview = || app.follow(|session| Some(session.overview()));
    match *screen {
        Screen::Curtain(side) => view! { <Curtain overview=overview() side /> }.into_any(),
        Screen::Game(_, GameScreen::Deploy(side)) => {
            let saved = app.follow(move |session| session.own_deployment(side));
            deploy(&overview().get().info, saved, side)
        }
        Screen::Game(_, GameScreen::Battle { side, face_up }) => {
            let perspective = app.follow(move |session| session.perspective(side, face_up));
            view! { <BattleScreen perspective side /> }.into_any()
        }
        Screen::Game(..) => waiting(t!(battle), t!(admiral_deploys), Status::default(), None),
        // A route that leads to a session comes here only when there is none to open.
        Screen::Page(Route::Daily(mode, date)) => daily::unavailable(mode, date),
        Screen::Page(_) => message(t!(duel), t!(duel_missing)),
    }
}
