//! Waiting for the other fleet, which in a duel means sending a link.

use battleship_core::{Fleet, Knowledge};
use leptos::prelude::*;

use crate::{
    board::{Board, Scene},
    live::paragraph,
    model::{duel, occasion::Against, session::shown::GameInfo},
    route::Route,
    state::App,
    text::t,
    widgets::{Bar, BoardScreen, NameField, Sea, SendControls, Status},
};

pub fn waiting(info: &GameInfo, fleet: &Fleet) -> AnyView {
    let (setup, status) = (fleet.setup(), Status::default());
    let scene = Scene::own(&Knowledge::blank(setup), Some(fleet));
    let is_duel = info.against == Against::Duel;
    let (title, line) =
        if is_duel { (t!(duel), t!(send_to_friend)) } else { (t!(battle), t!(admiral_deploys)) };
    view! {
        <BoardScreen setup class="single waiting">
            <Bar title shows_title=true lines=move || vec![status.or(|| line.to_owned())] />
            <Sea class="first"><Board scene label=t!(your_fleet) /></Sea>
            <div class="panel">{is_duel.then(|| send_link(t!(send_link), t!(after_invite), status))}</div>
        </BoardScreen>
    }
    .into_any()
}

/// The link for the next leg of a duel, and what comes `next`.
pub fn send_link(label: &'static str, next: &'static str, status: Status) -> AnyView {
    let app = App::current();
    let link = app.follow(move |session| {
        duel::link_to_send(session, app.settings.read().own_name.clone())
            .as_ref()
            .map(Route::address_of)
    });
    view! {
        <div class="send">
            <NameField label=t!(your_name) field=|it| &mut it.own_name />
            <SendControls label link=link.into() status />
            {paragraph("", next)}
            {paragraph("quiet", t!(trust))}
        </div>
    }
    .into_any()
}
