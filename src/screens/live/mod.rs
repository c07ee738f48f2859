//! The screens of a game between two devices.

mod battle;
mod ending;
mod invite;
mod qr;
mod words;

use std::sync::Once;

use battleship_live::Standing;
use leptos::prelude::*;

use crate::{
    model::link::Link,
    redraw::effect,
    route::Route,
    state::{App, GameScreen, LiveScreen, Relays, Screen},
    text::t,
};

pub fn start(app: &'static App) {
    static TITLE: Once = Once::new();
    let games = Relays::start(app).games;
    TITLE.call_once(|| {
        // The title is all that shows of a hidden tab.
        let title = move |_| {
            let mut standings =
                games.get().into_iter().filter_map(|it| Some(it.live()?.standing()));
            let is_due = standings.any(Standing::is_due);
            document().set_title(if is_due { t!(title_your_turn) } else { t!(title) });
        };
        app.owner.with(|| effect(title));
    });
}

pub fn draw(app: &'static App, screen: &Screen) -> AnyView {
    match screen {
        Screen::Game(_, GameScreen::Live(LiveScreen::Invite)) => invite::sending(app),
        Screen::Game(_, GameScreen::Live(LiveScreen::Battle)) => battle::draw(app),
        Screen::Page(Route::Link(address)) => match Link::find(address) {
            Ok(Link::Live(invite)) => invite::greeting(app, invite),
            _ => unreachable!("other links have other parts"),
        },
        _ => ending::draw(app),
    }
}
