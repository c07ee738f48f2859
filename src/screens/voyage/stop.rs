//! A mission's stop on the chart.

use battleship_profile::game::standings::Mood;
use battleship_voyage::{Kind, Mission};
use leptos::prelude::*;

use super::chart::Chart;
use crate::{
    app::use_app,
    text::{self, t},
    widgets::{Button, Captain, Dialog, Face, Glyph, Goals, Icon, Speech, StarRow},
};

/// Where each sea's drawing has its stops, in its own 360 by 480.
pub const STOPS: [(u16, u16); 6] =
    [(70, 105), (180, 130), (290, 170), (240, 260), (105, 290), (200, 390)];

#[component]
pub fn Stop(chart: Chart, mission: Mission, at: (u16, u16)) -> impl IntoView {
    let (app, voyage, challenges) = (use_app(), chart.voyage.get(), RwSignal::new(false));
    let (is_open, is_duel) = (voyage.is_open(mission), mission.kind() == Kind::Duel);
    let (is_here, count) =
        (voyage.furthest() == mission, voyage.result(mission).stars.count() as u8);
    let is_under_way = chart.under_way.read().contains(&mission);
    let press = move |_| match is_open {
        false => chart.refused.set(Some(mission)),
        true if is_duel && !is_under_way => challenges.set(true),
        true => app.start_mission(mission),
    };
    let mood = if count > 0 { Mood::Beaten } else { Mood::Calm };
    let emblem = match is_duel {
        true => view! { <Face who=mission.sea().host() mood /> }.into_any(),
        false => mission.number().to_string().into_any(),
    };
    let name =
        text::dotted(&[&text::mission(mission), if is_under_way { t!(under_way) } else { "" }]);
    view! {
        <li style=("--x", at.0.to_string()) style=("--y", at.1.to_string())>
            <button
                type="button"
                class=format!("stop {}", mission.kind().id())
                data-mission=mission.id()
                aria-current=is_here.then_some("step")
                aria-disabled=(!is_open).then_some("true")
                on:click=press
            >
                <span class="unseen">{name} " "</span>
                <b aria-hidden="true">{emblem}</b>
                {is_open.then(|| view! { <StarRow count /> })}
                {is_under_way.then(|| view! { <Glyph icon=Icon::Paused /> })}
            </button>
            {is_here.then(|| view! { <span class="own-boat" aria-hidden="true" inner_html=include_str!("art/boat.svg") /> })}
            {(is_duel && is_open).then(|| view! { <HostsChallenge mission open=challenges /> })}
        </li>
    }
}

#[component]
fn HostsChallenge(mission: Mission, open: RwSignal<bool>) -> impl IntoView {
    let (app, sea) = (use_app(), mission.sea());
    view! {
        <Dialog open title=t!(mission_name, id = mission)>
            <div class="illustrated">
                <Captain who=sea.host() mood=Mood::Glad />
                <Speech text=t!(sea_duel, id = sea.id()).to_owned() />
            </div>
            <p>{t!(mission_briefing, id = mission)}</p>
            <Goals mission />
            <div class="actions">
                <Button label=t!(not_yet_ready) on_press=move || open.set(false) />
                <Button label=t!(play) class="primary" autofocus=true on_press=move || app.start_mission(mission) />
            </div>
        </Dialog>
    }
}
