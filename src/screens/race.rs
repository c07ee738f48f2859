//! The pages that a race's links lead to when there is no race to run.

use battleship_core::{BySide, Side};
use battleship_profile::{
    formats::link::Link,
    game::{
        race::{Race, RaceResult},
        standings::Mood,
    },
    id::Id,
};
use leptos::prelude::*;

use crate::{
    app::use_app,
    text::{self, t},
    widgets::{Button, ChallengeButton, Herald, MoreLike, Page, RaceReplyButton, RaceScore},
};

/// A race's result, outside the game in which it was run.
#[component]
pub fn RaceResultPage(
    result: RaceResult,
    /// The side that the player was on.
    you: Option<Side>,
) -> impl IntoView {
    let unnamed = match you {
        Some(_) => BySide::from_fn(|_| t!(friend)),
        None => BySide::new(t!(your_friend), t!(challenger)),
    };
    let names = BySide::from_fn(|side| match you == Some(side) {
        true => t!(you).to_owned(),
        false => result.names[side].or(unnamed[side]),
    });
    let (verdict, course) = (text::race_verdict(&result, &names, you), result.course);
    let to_reply = (you == Some(Side::One)).then(|| result.clone());
    view! {
        <Page title=t!(challenge) class="letter">
            <section class="card">
                <h2>{verdict}</h2>
                <RaceScore result names you />
                <MoreLike course />
                {to_reply.map(|result| view! { <RaceReplyButton result /> })}
            </section>
        </Page>
    }
}

/// For the player who sent the race, and knows where its fleet is.
#[component]
pub fn OwnRacePage(id: Id, race: Race) -> impl IntoView {
    let (app, course, link) = (use_app(), race.course(id), Link::Race(id, race.clone()));
    let words =
        t!(race_is_yours, id = text::counted_in(course.setup), count = race.ghost().turns());
    view! {
        <Page title=t!(challenge) class="letter">
            <Herald who=app.settings.read().avatar mood=Mood::Glad>{text::on_course(Some(course), words)}</Herald>
            <section class="card">
                <MoreLike course=Some(course) />
                <ChallengeButton id race />
                <Button label=t!(race_here) on_press=move || app.open_confirmed(link.clone()) />
            </section>
        </Page>
    }
}
