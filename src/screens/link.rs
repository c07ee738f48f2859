//! A link from a friend that has opened none of this browser's games.

use battleship_core::Side;
use battleship_profile::{
    formats::link::{Link, LinkError},
    id::Id,
    route::Route,
    store::Known,
};
use leptos::prelude::*;

use super::{live, race};
use crate::{
    app::App,
    redraw::paragraph,
    text::{self, t},
    widgets::{Button, Icon, Page, link_button, message},
};

pub fn draw(app: &'static App, address: &str) -> AnyView {
    let link = match Link::find(address) {
        Ok(link) => link,
        Err(error) => return message(t!(bad_link), text::link_error(error)),
    };
    match (app.store.recognise(&link), link) {
        (Some(Known::FoughtDuel(id)), _) => fought_duel(id),
        (Some(Known::SentRace), Link::Race(id, race)) => race::own_page(id, race),
        (Some(Known::RanRace(run)), Link::Race(id, race)) => {
            race::result_page(&race.result(id, run.turns), Some(Side::One))
        }
        (_, Link::Live(invite)) => live::greeting(app, invite),
        (_, reply @ (Link::Reply { .. } | Link::Challenge { .. })) => ask_if_challenger(app, reply),
        (_, Link::RaceResult(result)) => {
            race::result_page(&result, app.store.side_in_race(&result))
        }
        (_, Link::Race(..) | Link::Game(_)) => {
            message(t!(bad_link), text::link_error(LinkError::Illegal))
        }
    }
}

fn fought_duel(id: Id) -> AnyView {
    view! {
        <Page title=t!(duel)>
            {paragraph("message", t!(duel_is_over))}
            {link_button(&Route::Review(id), "primary", Icon::Review, t!(review), String::new())}
        </Page>
    }
    .into_any()
}

fn ask_if_challenger(app: &'static App, reply: Link) -> AnyView {
    view! {
        <Page title=t!(duel)>
            {paragraph("message", t!(ask_if_challenger))}
            <Button label=t!(is_challenger) class="primary" on_press=move || app.open_confirmed(reply.clone()) />
            <Button label=t!(is_not_challenger) on_press=move || app.go(Route::Friend) />
        </Page>
    }
    .into_any()
}
