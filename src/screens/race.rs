//! What a race adds to the battle and its result, and the ways to send one and to answer it.

use battleship_core::{BySide, Knowledge, Side};
use battleship_profile::{
    formats::link::Link,
    game::{
        game_kind::GameKind,
        race::{Course, Ghost, Race, RaceResult},
    },
    id::Id,
    name::Name,
    route::Route,
};
use leptos::prelude::*;

use crate::{
    app::use_app,
    platform::share::{Message, address_of},
    redraw::{dynamic_text, paragraph},
    text::{self, t},
    widgets::{
        Button, Dialog, Icon, NameField, Page, PlayLike, SendControls, Status, chosen_game, player_colour,
    },
};

/// `id` is the same each time that this race is sent, so that a friend gets one try at it.
pub fn challenge_button(id: Id, race: Race, class: &'static str) -> AnyView {
    let course = race.course(id);
    let words = t!(race_words, id = text::counted_in(course.setup), count = race.ghost().turns());
    let words = of_course(Some(course), words);
    let app = use_app();
    let on_open = move || app.store.note_race_sent(id);
    send_button(t!(challenge_a_friend), class, on_open, move |name| Message {
        words: words.clone(),
        link: address_of(&Route::to_link(&Link::Race(id, race.clone().signed(name)))),
    })
}

pub fn reply_button(result: RaceResult) -> AnyView {
    send_button(
        t!(reply),
        "",
        || (),
        move |name| {
            let mut result = result.clone();
            result.names[Side::One] = name;
            let words = match result.turns {
                Some(count) => {
                    t!(race_reply, id = counted_in(&result), count, theirs = result.turns_to_beat)
                }
                None => t!(race_reply_gave_up).to_owned(),
            };
            Message {
                words: of_course(result.course, words),
                link: address_of(&Route::to_link(&Link::RaceResult(result))),
            }
        },
    )
}

fn send_button(
    label: &'static str,
    class: &'static str,
    on_open: impl Fn() + Send + Sync + 'static,
    signed: impl Fn(Name) -> Message + Send + Sync + 'static,
) -> AnyView {
    let (app, open, status) = (use_app(), RwSignal::new(false), Status::default());
    let message = Memo::new(move |_| signed(app.settings.read().own_name.clone()));
    let on_press = move || {
        on_open();
        open.set(true);
    };
    view! {
        <Button label class icon=Icon::Friend on_press />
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

/// Two lanes: the player's hits, and the friend's after as many turns.
pub fn standing(ghost: Ghost, names: &BySide<String>, knowledge: Memo<Knowledge>) -> AnyView {
    let (setup, all) = (knowledge.read().setup(), ghost.hits_needed());
    let goal =
        t!(race_goal, id = text::counted_in(setup), name = names[Side::Two], count = ghost.turns());
    let mission = ghost.mission.map(text::mission).unwrap_or_default();
    let ghost = StoredValue::new(ghost);
    let lane = |side| {
        let hits = Memo::new(move |_| ghost.read_value().hits(&knowledge.read())[side]);
        view! {
            <div class="lane" data-player=player_colour(side) style=("--all", all.to_string())>
                <b>{names[side].clone()}</b>
                <div class="pips"><i style=("--left", move || hits.get().to_string()) /></div>
                {dynamic_text(move || format!("{}/{all}", hits.get()))}
            </div>
        }
    };
    let fired = move || {
        let count = ghost.read_value().tally(&knowledge.read()).turns();
        text::dotted(&[&mission, &t!(your_turns, id = text::counted_in(setup), count)])
    };
    view! {
        <div class="standing race">
            {paragraph("strong", goal)}
            {Side::BOTH.map(lane)}
            <p class="quiet">{dynamic_text(fired)}</p>
        </div>
    }
    .into_any()
}

pub fn score(result: &RaceResult, names: &BySide<String>) -> AnyView {
    let item = |(side, turns): (Side, Option<u16>)| {
        let figure = turns.map_or(t!(given_up).to_owned(), |count| {
            t!(turns_taken, id = counted_in(result), count)
        });
        view! { <li data-player=player_colour(side)><b>{figure}</b> " " <small>{names[side].clone()}</small></li> }
    };
    let sides = [(Side::One, result.turns), (Side::Two, Some(result.turns_to_beat))];
    view! { <ul class="figures race">{sides.map(item)}</ul> }.into_any()
}

/// Who was quicker, in a sentence for the player on the side `you`.
pub fn verdict(result: &RaceResult, names: &BySide<String>, you: Option<Side>) -> String {
    let sentence = match result.winner() {
        None => t!(race_tied).to_owned(),
        Some(side) if you == Some(side) => t!(race_won, name = names[!side]),
        Some(side) => t!(race_quicker, name = names[side]),
    };
    of_course(result.course, sentence)
}

/// Another game of the kind that was raced: on the Voyage, or against the computer.
pub fn more_like(course: Option<Course>) -> AnyView {
    let app = use_app();
    let Some(mission) = course.and_then(|it| it.mission) else {
        let raced = course.map(|it| GameKind::of_hunt(it.setup));
        let rules = raced.unwrap_or_else(|| chosen_game(&app.settings_now())).rules();
        return view! { <PlayLike rules /> }.into_any();
    };
    let sail = move || match app.store.voyage().is_open(mission) {
        true => app.start_mission(mission),
        false => app.go(Route::Voyage),
    };
    view! { <Button label=t!(play_the_voyage) class="primary large" on_press=sail /> }.into_any()
}

/// A race's result, outside the game in which it was run. The player was on the side `you`.
pub fn result_page(result: &RaceResult, you: Option<Side>) -> AnyView {
    let unnamed = BySide::new(t!(your_friend), t!(challenger));
    let names = BySide::from_fn(|side| match you == Some(side) {
        true => t!(you).to_owned(),
        false => result.names[side].or(unnamed[side]),
    });
    let (verdict, score) = (verdict(result, &names, you), score(result, &names));
    let reply = (you == Some(Side::One)).then(|| reply_button(result.clone()));
    let more = more_like(result.course);
    view! { <Page title=t!(challenge)>{paragraph("message", verdict)} {score} {reply} {more}</Page> }
        .into_any()
}

/// For the player who sent the race, and knows where its fleet is.
pub fn own_page(id: Id, race: Race) -> AnyView {
    let (course, count) = (race.course(id), race.ghost().turns());
    let words =
        of_course(Some(course), t!(race_is_yours, id = text::counted_in(course.setup), count));
    let (app, link) = (use_app(), Link::Race(id, race.clone()));
    view! {
        <Page title=t!(challenge)>
            {paragraph("message", words)}
            {challenge_button(id, race, "")}
            <Button label=t!(race_here) on_press=move || app.open_confirmed(link.clone()) />
            {more_like(Some(course))}
        </Page>
    }
    .into_any()
}

/// The sentence, after the name of the race's mission if it has one.
fn of_course(course: Option<Course>, sentence: String) -> String {
    match course.and_then(|it| it.mission) {
        Some(id) => t!(labelled_sentence, label = t!(mission_name, id), sentence),
        None => sentence,
    }
}

fn counted_in(result: &RaceResult) -> &'static str {
    result.course.map_or("shots", |course| text::counted_in(course.setup))
}
