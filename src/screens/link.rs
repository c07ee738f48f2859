//! A link from a friend that has opened none of this browser's games.

use battleship_profile::formats::link::{Link, LinkError};
use leptos::prelude::*;

use super::{Parts, race};
use crate::{
    redraw::paragraph,
    route::Route,
    state::App,
    text::{self, t},
    widgets::{Button, Page, message},
};

pub fn draw(app: &'static App, parts: Parts, address: &str) -> Option<AnyView> {
    Some(match Link::find(address) {
        Ok(Link::Live(invite)) => (parts.friends()?.greeting)(app, invite),
        Ok(Link::Game(finished)) => (parts.extras()?.shared_game)(app, finished),
        Ok(reply @ (Link::Reply { .. } | Link::Challenge { .. })) => ask_if_challenger(app, reply),
        Ok(Link::RaceResult(result)) => race::reply(&result),
        Ok(Link::Race(..)) => message(t!(bad_link), text::link_error(LinkError::Illegal)),
        Err(error) => message(t!(bad_link), text::link_error(error)),
    })
}

fn ask_if_challenger(app: &'static App, reply: Link) -> AnyView {
    view! {
        <Page title=t!(duel)>
            {paragraph("message", t!(ask_if_challenger))}
            <Button label=t!(is_challenger) class="primary" on_press=move || app.open_as_challenger(reply.clone()) />
            <Button label=t!(is_not_challenger) on_press=move || app.go(Route::Friend) />
        </Page>
    }
    .into_any()
}
