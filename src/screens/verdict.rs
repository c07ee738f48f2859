//! What a try at a mission of the Voyage came to, and the ways on from it.

use battleship_profile::{
    game::race::Race,
    id::Id,
    progress::{
        livery::{Part, rewards_between},
        voyage::Voyage,
    },
    store::Key,
};
use battleship_voyage::{Mission, Stars};
use leptos::prelude::*;

use super::race;
use crate::{
    redraw::{dynamic, paragraph},
    route::Route,
    state::App,
    text::{self, t},
    widgets::{Button, Icon},
};

/// The mission's three goals. The stars of this try land one by one, beside any held from before.
pub fn goals(app: &'static App, mission: Mission, this_try: Stars) -> AnyView {
    let held = untrack(|| app.store.voyage().result(mission).stars);
    let item = |(index, goal)| {
        let is_won = (held | this_try).has(index);
        let class = if this_try.has(index) {
            "lit new"
        } else if is_won {
            "lit"
        } else {
            ""
        };
        view! {
            <li style=("--n", index.to_string())>
                <span class="stars" role="img" aria-label=if is_won { t!(star_won) } else { t!(star_to_win) }><i class=class /></span>
                " " <span>{text::goal(goal)}</span>
            </li>
        }
    };
    view! { <ul class="goals">{mission.goals().into_iter().enumerate().map(item).collect::<Vec<_>>()}</ul> }.into_any()
}

/// The hull colours and flags that the latest win has unlocked, or else how far off the next is.
pub fn rewards(app: &'static App) -> AnyView {
    dynamic(move || {
        let voyage: Voyage = app.watch(Key::Voyage);
        let words = rewards_between(voyage.stars_before, voyage.stars()).map(|it| match it.part {
            Part::Hull => t!(new_hull, name = t!(livery, id = it.id)),
            Part::Flag => t!(new_flag, name = t!(livery, id = it.id)),
        });
        match words.collect::<Vec<_>>().join(" ") {
            words if words.is_empty() => {
                let next = rewards_between(voyage.stars(), usize::MAX).next()?;
                Some(paragraph(
                    "quiet coming",
                    t!(coming_reward, count = next.stars - voyage.stars()),
                ))
            }
            words => Some(paragraph("unlocked", words)),
        }
    })
}

/// Next is the main button after a win, and Retry after a failure.
pub fn buttons(
    app: &'static App,
    mission: Mission,
    is_won: bool,
    race: Option<(Id, Race)>,
) -> AnyView {
    // A new sea is met on the chart.
    let next = move || match mission.next() {
        Some(next) if next.sea() == mission.sea() => app.start_mission(next),
        Some(_) => app.go(Route::Voyage),
        None => app.go(Route::VoyageEnd),
    };
    let is_open = Memo::new(move |_| {
        is_won || mission.next().is_some_and(|it| app.watch::<Voyage>(Key::Voyage).is_open(it))
    });
    let class = move |is_main| if is_main { "primary" } else { "" };
    view! {
        {chart_button(app)}
        {race.map(|(id, race)| race::challenge_button(id, race.in_mission(Some(mission)), "tool"))}
        <Button label=t!(retry_mission) class=class(!is_won) on_press=move || app.start_mission(mission) />
        {dynamic(move || is_open.get().then(|| view! { <Button label=t!(next) class=class(is_won) on_press=next /> }))}
    }
    .into_any()
}

pub fn chart_button(app: &'static App) -> AnyView {
    view! { <Button label=t!(chart) class="tool" icon=Icon::Chart on_press=move || app.go(Route::Voyage) /> }.into_any()
}
