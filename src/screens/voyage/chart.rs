//! The chart: five seas, with a stop for each mission and the player's boat.

use battleship_profile::{
    game::standings::Mood, progress::voyage::Voyage, route::Route, store::Key,
};
use battleship_voyage::{Kind, Mission, Sea};
use leptos::prelude::*;

use super::livery::LiveryButton;
use crate::{
    app::App,
    platform::page,
    redraw::{dynamic, effect, paragraph},
    skin::Skin,
    text::{self, t},
    widgets::{Button, Dialog, Goals, Page, face, stars},
};

/// Where each sea's drawing has its stops, in its own 360 by 480.
const STOPS: [(u16, u16); 6] =
    [(70, 105), (180, 130), (290, 170), (240, 260), (105, 290), (200, 390)];

/// The drawings come with this code, since the first page has no use for them.
fn drawing(sea: Sea) -> &'static str {
    match sea {
        Sea::Harbour => include_str!("art/harbour.svg"),
        Sea::Islands => include_str!("art/islands.svg"),
        Sea::Reef => include_str!("art/reef.svg"),
        Sea::Sky => include_str!("art/sky.svg"),
        Sea::Deep => include_str!("art/deep.svg"),
    }
}

pub fn draw(app: &'static App) -> AnyView {
    let voyage = Memo::new(move |_| app.watch::<Voyage>(Key::Voyage));
    // After the shell has put the focus on the heading.
    effect(|_| request_animation_frame(|| _ = page::centre_on(".stop[aria-current]")));
    let seas = move || Vec::from(Sea::ALL.map(|it| sea(app, &voyage.read(), it)));
    let ending = move || {
        voyage.read().is_complete().then(|| view! { <a class="button primary" href=Route::VoyageEnd.to_string()>{t!(voyage_complete)}</a> })
    };
    let page = view! {
        <Page title=t!(voyage) class="voyage">
            <div class="voyage-bar">
                {dynamic(move || paragraph("strong", text::voyage_stars(&voyage.read())))}
                <LiveryButton voyage />
            </div>
            <div class="seas">{dynamic(seas)}</div>
            {dynamic(ending)}
        </Page>
    };
    let page = page.into_any();
    Skin::Sea.apply();
    page
}

fn sea(app: &'static App, voyage: &Voyage, sea: Sea) -> AnyView {
    let stops =
        sea.missions().into_iter().zip(STOPS).map(|(mission, at)| stop(app, voyage, mission, at));
    let first = sea.missions()[0];
    let words = match voyage.is_won(sea.duel()) {
        true => t!(sea_beaten, id = sea.id()),
        false => t!(sea_welcome, id = sea.id()),
    };
    let class = if voyage.furthest() == first { "welcome newest" } else { "welcome" };
    let welcome = || view! { <div class=class>{face(sea.host(), Mood::Glad)} {paragraph("remark", words)}</div> };
    view! {
        <section data-sea=sea.id()>
            <div class="sea-panel">
                <div aria-hidden="true" inner_html=drawing(sea) />
                <h2>{t!(sea, id = sea.id())}</h2>
                <ol>{stops.collect::<Vec<_>>()}</ol>
                {voyage.is_open(first).then(welcome)}
            </div>
        </section>
    }
    .into_any()
}

fn stop(app: &'static App, voyage: &Voyage, mission: Mission, (x, y): (u16, u16)) -> AnyView {
    let (is_open, is_duel) = (voyage.is_open(mission), mission.kind() == Kind::Duel);
    let (is_here, won) = (voyage.furthest() == mission, voyage.result(mission).stars.count() as u8);
    let challenges = RwSignal::new(false);
    let press = move |_| match (is_open, is_duel) {
        (true, true) => challenges.set(true),
        (true, false) => app.start_mission(mission),
        (false, _) => {}
    };
    let emblem = match is_duel {
        true => face(mission.sea().host(), if won > 0 { Mood::Beaten } else { Mood::Calm }),
        false => mission.number().to_string().into_any(),
    };
    view! {
        <li style=("--x", x.to_string()) style=("--y", y.to_string())>
            <button
                type="button"
                class=format!("stop {}", mission.kind().id())
                aria-current=is_here.then_some("step")
                aria-disabled=(!is_open).then_some("true")
                on:click=press
            >
                <span class="unseen">{text::mission(mission)} " "</span>
                <b aria-hidden="true">{emblem}</b>
                {is_open.then(|| stars(won))}
            </button>
            {is_here.then(|| view! { <span class="boat" aria-hidden="true" inner_html=include_str!("art/boat.svg") /> })}
            {(is_duel && is_open).then(|| challenge(app, mission, challenges))}
        </li>
    }
    .into_any()
}

fn challenge(app: &'static App, mission: Mission, open: RwSignal<bool>) -> AnyView {
    view! {
        <Dialog open title=t!(mission_name, id = mission)>
            <div class="challenge">
                {face(mission.sea().host(), Mood::Glad)}
                {paragraph("remark", t!(sea_duel, id = mission.sea().id()))}
            </div>
            {paragraph("", t!(mission_briefing, id = mission))}
            <Goals mission />
            <div class="actions">
                <Button label=t!(not_yet_ready) on_press=move || open.set(false) />
                <Button label=t!(play) class="primary" autofocus=true on_press=move || app.start_mission(mission) />
            </div>
        </Dialog>
    }
    .into_any()
}
