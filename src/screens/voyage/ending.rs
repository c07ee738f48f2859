//! The end of the Voyage.

use battleship_profile::{
    game::standings::Mood,
    route::{PatrolPage, Route},
};
use battleship_voyage::{Mission, Sea, Stars};
use leptos::prelude::*;

use super::VoyageChart;
use crate::{
    app::use_app,
    skin::Skin,
    text::{self, t},
    widgets::{Button, Captain, Confetti, Drawing, Icon, Page},
};

/// Until the last duel is won, this leads to the chart.
#[component]
pub fn VoyageEnd() -> impl IntoView {
    let is_complete = use_app().voyage().is_complete();
    view! { <Show when=move || is_complete fallback=VoyageChart><Homecoming /></Show> }
}

#[component]
fn Homecoming() -> impl IntoView {
    let app = use_app();
    app.play_sound(&Skin::Sea.closing_tune(true));
    let voyage = app.voyage();
    let is_perfect = Mission::all().all(|mission| voyage.result(mission).stars == Stars::ALL);
    let hosts = Sea::ALL.map(|sea| view! { <Captain who=sea.host() mood=Mood::Glad /> });
    view! {
        <Page title=t!(voyage_complete) class="voyage-end">
            <div class="homecoming">
                <div aria-hidden="true" inner_html=include_str!("art/ending.svg") />
                <div>{hosts}</div>
            </div>
            <div class="card">
                <h2>{text::voyage_stars(&voyage)}</h2>
                <p>{t!(voyage_farewell)} " " {if is_perfect { t!(every_star_won) } else { t!(stars_remain) }}</p>
                <p class="illustrated"><Drawing folder="places" name="patrol" /><span>{t!(patrol_after_voyage)}</span></p>
                <a class="button primary large" href=Route::Patrol(PatrolPage::Dock).to_string()>{t!(go_on_patrol)}</a>
                <Button label=t!(chart) icon=Icon::Chart on_press=move || app.go(Route::Voyage) />
            </div>
            <Confetti />
        </Page>
    }
}
