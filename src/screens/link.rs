//! A link from a friend that has opened none of this browser's games.

use battleship_core::Side;
use battleship_profile::{
    formats::link::{Link, LinkError},
    id::Id,
    route::Route,
    store::Known,
};
use leptos::prelude::*;

use super::{
    live::{Greeting, NoGame},
    race::{OwnRacePage, RaceResultPage},
};
use crate::{
    app::use_app,
    text::{self, t},
    widgets::{Button, Drawing, Icon, MessagePage, Page},
};

#[component]
#[expect(clippy::needless_pass_by_value, reason = "a component owns its props")]
pub fn LinkPage(address: String) -> impl IntoView {
    let app = use_app();
    let refusal = |error| {
        view! { <MessagePage title=t!(bad_link) text=text::link_error(error) /> }.into_any()
    };
    let link = match Link::find(&address) {
        Ok(link) => link,
        Err(error) => return refusal(error),
    };
    match (app.recognise(&link), link) {
        (Some(Known::FoughtDuel(id)), _) => {
            view! { <DuelNote text=t!(duel_is_over)><ReviewButton id class="primary" /></DuelNote> }.into_any()
        }
        (Some(Known::SentRace), Link::Race(id, race)) => view! { <OwnRacePage id race /> }.into_any(),
        (Some(Known::RanRace(run)), Link::Race(id, race)) => {
            view! { <RaceResultPage result=race.result(id, run.turns) you=Some(Side::One) /> }.into_any()
        }
        (Some(Known::PlayedLive { review }), Link::Live(invite)) => view! {
            <NoGame rules=invite.rules() why=t!(live_is_over)>
                {review.map(|id| view! { <ReviewButton id /> })}
            </NoGame>
        }
        .into_any(),
        (_, Link::Live(invite)) => view! { <Greeting invite /> }.into_any(),
        (_, reply @ (Link::Reply { .. } | Link::Challenge { .. })) => view! {
            <DuelNote text=t!(ask_if_challenger)>
                <Button label=t!(is_challenger) class="primary" on_press=move || app.open_confirmed(reply.clone()) />
                <Button label=t!(is_not_challenger) on_press=move || app.go(Route::Friend) />
            </DuelNote>
        }
        .into_any(),
        (_, Link::RaceResult(result)) => {
            let you = app.side_in_race(&result);
            view! { <RaceResultPage result you /> }.into_any()
        }
        (_, Link::Race(..) | Link::Game(_)) => refusal(LinkError::Illegal),
    }
}

/// Its children are the ways on.
#[component]
fn DuelNote(text: &'static str, children: Children) -> impl IntoView {
    view! {
        <Page title=t!(duel) class="letter">
            <section class="card">
                <div class="pictured"><Drawing folder="places" name="duel" /><p class="strong">{text}</p></div>
                {children()}
            </section>
        </Page>
    }
}

#[component]
fn ReviewButton(id: Id, #[prop(optional)] class: &'static str) -> impl IntoView {
    let app = use_app();
    view! { <Button label=t!(review) class icon=Icon::Review on_press=move || app.go(Route::Review(id)) /> }
}
