//! Sending a duel's links.

use leptos::prelude::*;

use crate::{
    app::use_app,
    platform::share::Message,
    redraw::paragraph,
    text::t,
    widgets::{NameField, SendControls, Status, Waiting},
};

pub fn invitation() -> AnyView {
    let status = Status::default();
    view! {
        <Waiting title=t!(duel) line=t!(send_to_friend) status>
            {send_link(t!(send_link), t!(after_invite), status)}
        </Waiting>
    }
    .into_any()
}

/// The link for the next leg of a duel, and what comes `next`.
pub fn send_link(label: &'static str, next: &'static str, status: Status) -> AnyView {
    let (link, on_sent) = (use_app().link_to_send(), use_app().link_sender());
    view! {
        <div class="send">
            <NameField label=t!(your_name) field=|it| &mut it.own_name />
            <SendControls label message=Signal::derive(move || Message::link(link.get())) status on_sent />
            {paragraph("", next)}
            {paragraph("quiet", t!(trust))}
        </div>
    }
    .into_any()
}
