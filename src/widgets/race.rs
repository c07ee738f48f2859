//! What a race adds to the battle and its result, and the ways to send one and to answer it.

use battleship_core::{BySide, Knowledge, Side};
use battleship_profile::{
    avatar::Avatar,
    formats::link::Link,
    game::race::{Ghost, Race, RaceResult},
    id::Id,
    route::Route,
};
use leptos::prelude::*;

use super::{
    Button, Dialog, Face, Icon, NameField, SendControls, SendingStatus, Status, player_colour,
};
use crate::{
    app::use_app,
    platform::share::{Message, address_of},
    remount::RemountedText,
    text::{self, t},
};

#[component]
pub fn ChallengeButton(
    /// It is the same each time that this race is sent, so that a friend gets one try at it.
    id: Id,
    race: Race,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    let (app, open, course) = (use_app(), RwSignal::new(false), race.course(id));
    let words = t!(race_words, id = text::counted_in(course.setup), count = race.ghost().turns());
    let link = move || Link::Race(id, race.clone().signed(app.settings.get().own_name));
    let on_press = move || {
        app.note_race_sent(id);
        open.set(true);
    };
    view! {
        <Button label=t!(challenge_a_friend) class icon=Icon::Friend on_press />
        <SendDialog open title=t!(challenge_a_friend) words=text::on_course(Some(course), words) link />
    }
}

#[component]
pub fn RaceReplyButton(result: RaceResult, #[prop(optional)] class: &'static str) -> impl IntoView {
    let (app, open, words) = (use_app(), RwSignal::new(false), text::race_reply(&result));
    let link = move || {
        let mut signed = result.clone();
        signed.names[Side::One] = app.settings.get().own_name;
        Link::RaceResult(signed)
    };
    view! {
        <Button label=t!(reply) class icon=Icon::Friend on_press=move || open.set(true) />
        <SendDialog open title=t!(reply) words link />
    }
}

/// Shows the message that will go, as the player's avatar says it.
#[component]
fn SendDialog(
    open: RwSignal<bool>,
    title: &'static str,
    words: String,
    #[prop(into)] link: Signal<Link>,
) -> impl IntoView {
    let (who, status, said) = (use_app().settings.read().avatar, Status::default(), words.clone());
    let message =
        move || Message { words: words.clone(), link: address_of(&Route::to_link(&link.read())) };
    view! {
        <Dialog open title>
            <div class="herald"><Face who /><p class="speech">{said}</p></div>
            <NameField label=t!(your_name) field=|it| &mut it.own_name />
            <SendControls label=t!(send_link) message status />
            <SendingStatus status />
            <Button label=t!(close) autofocus=true on_press=move || open.set(false) />
        </Dialog>
    }
}

/// Two lanes: the player's hits, and the friend's after as many turns.
#[component]
#[expect(clippy::needless_pass_by_value, reason = "a component owns its props")]
pub fn RaceStanding(
    ghost: Ghost,
    names: BySide<String>,
    knowledge: Memo<Knowledge>,
) -> impl IntoView {
    let (unit, all) = (text::counted_in(knowledge.read().setup()), ghost.hits_needed());
    let goal = t!(race_goal, id = unit, name = names[Side::Two], count = ghost.turns());
    let mission = ghost.mission.map(text::mission).unwrap_or_default();
    let ghost = StoredValue::new(ghost);
    let lane = |side| {
        let hits = move || ghost.read_value().hits(&knowledge.read())[side];
        view! {
            <p class="lane" data-player=player_colour(side) style=("--all", all.to_string())>
                <b>{names[side].clone()}</b>
                <i style=("--hits", move || hits().to_string()) />
                <RemountedText text=move || format!("{}/{all}", hits()) />
            </p>
        }
    };
    let fired = move || {
        let count = ghost.read_value().tally(&knowledge.read()).turns();
        text::dotted(&[&mission, &t!(your_turns, id = unit, count)])
    };
    view! {
        <div class="card snug race-standing">
            <p class="strong">{goal}</p>
            {Side::BOTH.map(lane)}
            <p class="quiet"><RemountedText text=fired /></p>
        </div>
    }
}

/// Both runners, and how long each took.
#[component]
#[expect(clippy::needless_pass_by_value, reason = "a component owns its props")]
pub fn RaceScore(
    result: RaceResult,
    names: BySide<String>,
    /// The side that the player was on.
    you: Option<Side>,
) -> impl IntoView {
    let own = use_app().settings.read().avatar;
    let runner = |side| {
        let who = if you == Some(side) { own } else { Avatar::default() };
        view! {
            <li data-player=player_colour(side)>
                <Face who mood=result.mood(side) />
                <b>{text::race_turns(&result, side)}</b> " " <span>{names[side].clone()}</span>
            </li>
        }
    };
    view! { <ul class="race-score">{Side::BOTH.map(runner)}</ul> }
}
