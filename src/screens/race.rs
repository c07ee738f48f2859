//! What a race adds to the battle and its result, and the ways to send one and to answer it.

use battleship_core::{BySide, Knowledge, Side};
use battleship_profile::{
    formats::link::Link,
    game::{
        against::Against,
        race::{Ghost, Race, RaceResult},
    },
    id::Id,
    name::Name,
};
use leptos::prelude::*;

use super::play_button::play_like;
use crate::{
    platform::share::Message,
    redraw::{dynamic_text, paragraph},
    route::Route,
    state::App,
    text::{self, t},
    widgets::{
        Button, Dialog, Icon, NameField, Page, SendControls, Status, chosen_game, player_colour,
    },
};

/// `id` is the same each time that this race is sent, so that a friend gets one try at it.
pub fn challenge_button(id: Id, race: Race, class: &'static str) -> AnyView {
    let words = t!(race_words, count = race.ghost().shots());
    send_button(t!(challenge_a_friend), class, move |name| Message {
        words: words.clone(),
        link: Route::address_of(&Link::Race(id, race.clone().signed(name))),
    })
}

pub fn reply_button(result: RaceResult) -> AnyView {
    send_button(t!(reply), "", move |name| {
        let mut result = result.clone();
        result.names[Side::One] = name;
        let words = match result.shots {
            Some(count) => t!(race_reply, count, theirs = result.shots_to_beat),
            None => t!(race_reply_gave_up).to_owned(),
        };
        Message { words, link: crate::platform::share::address_of(&Route::to_link(&Link::RaceResult(result))) }
    })
}

fn send_button(
    label: &'static str,
    class: &'static str,
    signed: impl Fn(Name) -> Message + Send + Sync + 'static,
) -> AnyView {
    let (app, open, status) = (crate::state::use_app(), RwSignal::new(false), Status::default());
    let message = Memo::new(move |_| signed(app.settings.read().own_name.clone()));
    view! {
        <Button label class icon=Icon::Friend on_press=move || open.set(true) />
        <Dialog open title=label>
            <p class="message">{dynamic_text(move || message.get().words)}</p>
            <div class="send">
                <NameField label=t!(your_name) field=|it| &mut it.own_name />
                <SendControls label=t!(send_link) message=message.into() status />
            </div>
            <p role="status" class="strong">{dynamic_text(move || status.or(String::new))}</p>
            <Button label=t!(close) autofocus=true on_press=move || open.set(false) />
        </Dialog>
    }
    .into_any()
}

/// Two lanes: the player's hits, and the friend's after as many shots.
pub fn standing(ghost: Ghost, names: &BySide<String>, knowledge: Memo<Knowledge>) -> AnyView {
    let (all, count) = (knowledge.read().setup().vital_squares(), ghost.shots());
    let ghost = StoredValue::new(ghost);
    let lane = |side| {
        let hits = Memo::new(move |_| match side {
            Side::One => knowledge.read().vital_hits(),
            Side::Two => ghost.read_value().hits_beside(&knowledge.read()),
        });
        view! {
            <div class="lane" data-player=player_colour(side) style=("--all", all.to_string())>
                <b>{names[side].clone()}</b>
                <div class="pips"><i style=("--left", move || hits.get().to_string()) /></div>
                {dynamic_text(move || format!("{}/{all}", hits.get()))}
            </div>
        }
    };
    let fired = move || t!(shots_fired, count = ghost.read_value().shots_in(&knowledge.read()));
    view! {
        <div class="standing race">
            {paragraph("strong", t!(race_goal, name = names[Side::Two], count))}
            {Side::BOTH.map(lane)}
            <p class="quiet">{dynamic_text(fired)}</p>
        </div>
    }
    .into_any()
}

pub fn score(result: &RaceResult, names: &BySide<String>) -> AnyView {
    let item = |(side, shots): (Side, Option<u16>)| {
        let figure = shots.map_or(t!(given_up).to_owned(), |count| t!(shots_fired, count));
        view! { <li data-player=player_colour(side)><b>{figure}</b> " " <small>{names[side].clone()}</small></li> }
    };
    let sides = [(Side::One, result.shots), (Side::Two, Some(result.shots_to_beat))];
    view! { <ul class="figures race">{sides.map(item)}</ul> }.into_any()
}

/// Who was quicker, in a sentence.
pub fn verdict(result: &RaceResult, names: &BySide<String>, is_own: bool) -> String {
    match result.winner() {
        None => t!(race_tied).to_owned(),
        Some(Side::One) if is_own => t!(race_won, name = names[Side::Two]),
        Some(side) => t!(race_quicker, name = names[side]),
    }
}

/// A friend's answer to a race.
pub fn reply(result: &RaceResult) -> AnyView {
    let mut names = text::participants(Against::Daily, &result.names, false);
    names[Side::Two] = result.names[Side::Two].or(t!(challenger));
    let (verdict, score) = (verdict(result, &names, false), score(result, &names));
    view! {
        <Page title=t!(challenge)>
            {paragraph("message", verdict)}
            {score}
            {play_like(chosen_game(&crate::state::use_app().settings_now()).rules())}
        </Page>
    }
    .into_any()
}
