//! The end of the Voyage.

use battleship_profile::{game::standings::Mood, route::Route};
use battleship_voyage::{Sea, Stars};
use leptos::prelude::*;

use crate::{
    app::App,
    platform::audio,
    redraw::paragraph,
    skin::Skin,
    text::{self, t},
    widgets::{Button, Page, confetti, face},
};

pub fn draw(app: &'static App) -> AnyView {
    let voyage = app.store.voyage();
    if !voyage.is_complete() {
        return super::chart(app);
    }
    if app.settings_now().sound {
        audio::play(&Skin::Sea.closing_tune(true));
    }
    let missions = || Sea::ALL.into_iter().flat_map(Sea::missions);
    let is_perfect = missions().all(|mission| voyage.result(mission).stars == Stars::ALL);
    view! {
        <Page title=t!(voyage_complete) class="voyage-end">
            <div class="homecoming">
                <div aria-hidden="true" inner_html=include_str!("art/ending.svg") />
                <div class="hosts">{Vec::from(Sea::ALL.map(|sea| face(sea.host(), Mood::Glad)))}</div>
            </div>
            {paragraph("", t!(voyage_farewell))}
            {paragraph("strong", text::voyage_stars(&voyage))}
            {paragraph("quiet", if is_perfect { t!(every_star_won) } else { t!(stars_remain) })}
            <Button label=t!(play_a_friend) class="primary" on_press=move || app.go(Route::Friend) />
            <Button label=t!(chart) on_press=move || app.go(Route::Voyage) />
            {confetti()}
        </Page>
    }
    .into_any()
}
