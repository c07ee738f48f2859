//! Sending an invite, and being greeted by one.

use battleship_live::{Delivery, Invite};
use leptos::prelude::*;

use super::{qr::qr_code, words};
use crate::{
    model::{game_kind::GameKind, name::Name, standings::Mood, settings::WithFriend},
    redraw::{dynamic, dynamic_text, paragraph},
    route::Route,
    skin::Skin,
    state::{App, Relays},
    text::{self, t},
    widgets::{Button, NameField, Page, SendControls, Status, face},
};

pub fn sending(app: &'static App) -> AnyView {
    let (link, status) = (app.link_to_send(), Status::default());
    let delivery = Relays::start(app).delivery(app.live_view().read().id);
    let progress = move || match delivery.get() {
        Delivery::Sent => t!(invite_is_ready),
        delivery => words::trouble(delivery).unwrap_or(t!(connecting)),
    };
    view! {
        <Page title=t!(invite_a_friend) class="invite">
            {paragraph("", t!(scan_or_send))}
            {qr_code(&link.read())}
            <div class="send"><SendControls label=t!(send_link) link=link.into() status /></div>
            <p id="status" role="status" class="strong" aria-atomic="false">
                {dynamic_text(move || progress().to_owned())} " " {dynamic_text(move || status.or(String::new))}
            </p>
            {dynamic(move || words::trouble(delivery.get()).map(|_| duel_instead(app)))}
        </Page>
    }
    .into_any()
}

/// The way to play that needs no relay.
pub fn duel_instead(app: &'static App) -> AnyView {
    let offer = move || {
        app.change_settings(|settings| settings.with_friend = WithFriend::Duel);
        app.go(Route::Friend);
    };
    view! { <Button label=t!(duel_instead) on_press=offer /> }.into_any()
}

/// No relay is contacted until the player accepts.
pub fn greeting(app: &'static App, invite: Invite) -> AnyView {
    let (rules, name) = (invite.rules(), Name::new(invite.name()));
    let title = match name.or("") {
        name if name.is_empty() => t!(invited).to_owned(),
        name => t!(invited_by, name),
    };
    let (label, sentence) = (text::game(GameKind::of(rules)), text::rules(rules));
    let page = view! {
        <Page title=t!(live) class="invite">
            <div data-player="two">{face(None, Signal::stored(Mood::Glad))}</div>
            <h2>{title}</h2>
            {paragraph("", t!(labelled_sentence, label, sentence))}
            <NameField label=t!(your_name) field=|it| &mut it.own_name />
            <Button label=t!(accept) class="primary large" on_press=move || app.join_live(invite.clone()) />
            {paragraph("quiet", t!(about_relays))}
        </Page>
    };
    let page = page.into_any();
    Skin::of(rules.setup()).apply();
    page
}
