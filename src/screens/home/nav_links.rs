//! The ways from Home to the other screens.

use battleship_profile::{route::Route, store::Key};
use leptos::prelude::*;

use crate::{
    app::{follow_date, use_app},
    redraw::{dynamic, dynamic_text},
    text::{self, t},
    widgets::{Icon, drawing, link_button},
};

#[component]
pub fn NavLinks() -> AnyView {
    let app = use_app();
    let about_friend = Memo::new(move |_| {
        app.changes.track_games();
        match app.store.open_games().iter().filter(|(_, game)| game.slot.is_remote()).count() {
            0 => t!(about_friend).to_owned(),
            count => t!(games_open, count),
        }
    });
    let today = follow_date();
    let about_daily = Memo::new(move |_| {
        let (streak, today) = (app.streak(), today.get());
        let days = text::streak(streak.days(today));
        match streak.has(today) {
            true => text::dotted(&[t!(done_today), &days]),
            false if days.is_empty() => t!(about_daily).to_owned(),
            false => days,
        }
    });
    view! {
        <div class="nav-links">
            <a class="button voyage-card" href=Route::Voyage.to_string()>
                {drawing("games", "voyage")}
                <span>{t!(voyage)} " " <small>{dynamic_text(move || text::voyage_progress(&app.watch(Key::Voyage)))}</small></span>
            </a>
            {dynamic(move || link_button(&Route::Friend, "", Icon::Friend, t!(play_a_friend), about_friend.get()))}
            {dynamic(move || link_button(&Route::Calendar(None, None), "", Icon::Daily, t!(daily), about_daily.get()))}
        </div>
    }
    .into_any()
}

#[component]
pub fn QuietLinks() -> AnyView {
    let links = [
        (Route::Record, Icon::Record, t!(record)),
        (Route::Rules, Icon::Rules, t!(rules)),
        (Route::Settings, Icon::Settings, t!(settings)),
    ];
    let links = links
        .iter()
        .map(|(route, icon, label)| link_button(route, "tool", *icon, label, String::new()));
    view! { <nav class="links" aria-label=t!(more)>{links.collect::<Vec<_>>()}</nav> }.into_any()
}
