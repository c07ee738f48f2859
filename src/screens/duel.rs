//! Waiting for the other fleet, which in a duel means sending a link.

use battleship_core::{Knowledge, Side};
use leptos::prelude::*;

use crate::{
    board::{Board, Scene},
    model::{
        rival::Rival,
        session::{Berth, Session},
    },
    route::Route,
    state::App,
    text::text,
    widgets::{Bar, NameField, Sea, SendControls, Stage, Status, paragraph},
};

#[component]
pub fn Waiting(session: Memo<Session>) -> AnyView {
    let (waiting, status) = (session.get(), Status::default());
    let mode = waiting.rules.mode;
    let fleet = match waiting.berth(Side::One) {
        Some(Berth::Ready(fleet)) => Some(fleet),
        _ => None,
    };
    let scene = Scene::own(&Knowledge::new(mode), fleet);
    let is_duel = matches!(waiting.rival, Rival::Invited { .. });
    let (title, line) = if is_duel {
        (text().duel, text().send_to_friend)
    } else {
        (text().battle, text().admiral_deploys)
    };
    view! {
        <Stage mode class="single waiting">
            <Bar title shows_title=true lines=move || vec![status.or(|| line.to_owned())] />
            <Sea class="first" caption=text().your_fleet><Board scene label=text().your_fleet /></Sea>
            <div class="panel">{is_duel.then(|| view! { <SendLink session status /> })}</div>
        </Stage>
    }
    .into_any()
}

/// The link for the next leg of a duel.
#[component]
pub fn SendLink(session: Memo<Session>, status: Status) -> AnyView {
    let app = App::current();
    let content = Signal::derive(move || {
        let link = session.read().duel_link(app.settings.read().names[0].clone());
        link.as_ref().map(Route::address_of).unwrap_or_default()
    });
    let (label, next) = if session.read().is_over() {
        (text().send_link_back, text().after_reply)
    } else {
        (text().send_link, text().after_invite)
    };
    view! {
        <div class="send">
            <NameField index=0 label=text().your_name />
            <SendControls label link=content status />
            {paragraph("", next)}
            {paragraph("quiet", text().trust)}
        </div>
    }
    .into_any()
}
