//! The chart: five seas, with a stop for each mission and the player's boat.

use battleship_profile::{game::standings::Mood, progress::voyage::Voyage, route::Route};
use battleship_voyage::{Mission, Sea};
use leptos::prelude::*;

use super::{
    livery::LiveryButton,
    past_wins::PastWinsButton,
    stop::{STOPS, Stop},
};
use crate::{
    app::use_app,
    platform::page,
    remount::{RemountedText, remounted},
    text::{self, t},
    widgets::{Button, Captain, Icon, LinkButton, Speech, StarRow, set_place},
};

/// What the parts of the chart share.
#[derive(Clone, Copy)]
pub struct Chart {
    pub voyage: Memo<Voyage>,
    pub under_way: Memo<Vec<Mission>>,
    /// The locked stop that is saying what opens it.
    pub refused: RwSignal<Option<Mission>>,
}

#[component]
pub fn VoyageChart() -> impl IntoView {
    let app = use_app();
    app.settle_missions();
    set_place(Sea::Harbour);
    let chart @ Chart { voyage, under_way, .. } = Chart {
        voyage: Memo::new(move |_| app.voyage()),
        under_way: Memo::new(move |_| app.missions_under_way()),
        refused: RwSignal::new(None),
    };
    let place = format!("[data-mission='{}']", voyage.read().stop_after(app.mission_just_left()));
    // By the next frame the shell has put the focus on the heading.
    request_animation_frame(move || _ = page::centre_on(&place));
    let seas = move || {
        voyage.track();
        under_way.track();
        Sea::ALL.map(|sea| view! { <section data-place=sea.id()><SeaMap chart sea /><Shore chart sea /></section> })
    };
    view! {
        <main class="voyage">
            <header>
                <Button label=t!(home) class="round" icon=Icon::Home on_press=move || app.go(Route::Home) />
                <div>
                    <h1 tabindex="-1">{t!(voyage)}</h1>
                    <p><RemountedText text=move || text::voyage_stars(&voyage.read()) /></p>
                </div>
                <div class="tools"><PastWinsButton /><LiveryButton voyage /></div>
            </header>
            {remounted(seas)}
            <Show when=move || voyage.read().is_complete()>
                <footer><LinkButton to=Route::VoyageEnd label=t!(voyage_complete) class="primary large" /></footer>
            </Show>
        </main>
    }
}

#[component]
fn SeaMap(chart: Chart, sea: Sea) -> impl IntoView {
    let stops = move || sea.missions().into_iter().zip(STOPS);
    let refusal = move || {
        let (locked, (x, y)) = stops().find(|&(it, _)| chart.refused.get() == Some(it))?;
        Some(view! {
            <div class="refusal" style=("--x", x.to_string()) style=("--y", y.to_string()) on:click=move |_| chart.refused.set(None)>
                <Speech text=t!(opened_by, number = locked.number() - 1) />
            </div>
        })
    };
    view! {
        <div class="sea-map">
            <div aria-hidden="true" inner_html=drawing(sea) />
            <h2>{t!(sea, id = sea.id())}</h2>
            <ol>{stops().map(|(mission, at)| view! { <Stop chart mission at /> }).collect_view()}</ol>
            <div aria-live="polite">{remounted(refusal)}</div>
        </div>
    }
}

/// The sea's host in their own scenery, and its missions by name. A phone has room only for the
/// host, and only until the boat has moved on.
#[component]
fn Shore(chart: Chart, sea: Sea) -> impl IntoView {
    let (voyage, first) = (chart.voyage.get(), sea.missions()[0]);
    let (mood, words) = match (voyage.is_open(first), voyage.is_won(sea.duel())) {
        (false, _) => (Mood::Calm, ""),
        (true, false) => (Mood::Glad, t!(sea_welcome, id = sea.id())),
        (true, true) => (Mood::Beaten, t!(sea_beaten, id = sea.id())),
    };
    let line = |mission: Mission| {
        let count = voyage.result(mission).stars.count() as u8;
        view! {
            <li class:quiet=!voyage.is_open(mission)>
                <b>{mission.number().to_string()}</b> <span>{t!(mission_name, id = mission)}</span> <StarRow count />
            </li>
        }
    };
    view! {
        <div class="shore" class:newest=voyage.furthest() == first>
            <div class="scenery" />
            <div class="welcome"><Captain who=sea.host() mood /><Speech text=words.to_owned() /></div>
            // The stops say all of this to a screen reader.
            <ol class="card" aria-hidden="true">{sea.missions().map(line)}</ol>
        </div>
    }
}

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
