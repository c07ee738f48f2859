//! How a try at a mission ended.

use battleship_profile::{
    game::{race::Race, standings::Mood},
    id::Id,
};
use battleship_voyage::View;
use leptos::{prelude::*, task::spawn_local};

use crate::{
    app::use_app,
    platform::clock,
    text::{self, t},
    widgets::{Goals, Host, Speech, Unlocked, Verdict},
};

#[component]
pub fn MissionOutcome(view: View, is_news: bool) -> impl IntoView {
    let (app, View { mission, outcome, knowledge, .. }) = (use_app(), view);
    let outcome = outcome?;
    spawn_local(async move {
        clock::painted().await;
        app.see_mission_result(mission);
    });
    let (title, mood) =
        if outcome.is_won { (t!(victory), Mood::Beaten) } else { (t!(defeat), Mood::Glad) };
    let details = match outcome.advice {
        None => view! { <Goals mission this_try=outcome.stars /> <Unlocked mission /> }.into_any(),
        Some(advice) => {
            let to_go = app.voyage().failures_to_go(mission);
            view! {
                <Speech text=text::advice(knowledge.setup().grid(), &advice) />
                {to_go.map(|count| view! { <p class="chip">{t!(opens_anyway, count)}</p> })}
            }
            .into_any()
        }
    };
    Some(view! {
        <div class="deck">
            <Verdict title is_won=outcome.is_won is_news />
            <Host who=mission.sea().host() mood />
            <div class="note">{details}</div>
        </div>
    })
}

/// A hunt that has been won, for a friend to try.
pub fn race(view: &View, seed: u32) -> Option<(Id, Race)> {
    let fleet = &view.outcome.as_ref().filter(|_| view.mission.can_be_raced())?.fleet;
    let race = Race::of(fleet, &view.knowledge, view.given_shots, view.mission.weapons())?;
    Some((Id(u64::from(seed) << 8 | view.mission.number() as u64), race))
}
