//! The ways from Home to the other screens.

use battleship_core::Mode;
use leptos::prelude::*;

use crate::{
    model::game_kind::GameKind,
    redraw::{dynamic, dynamic_text},
    route::Route,
    state::{App, follow_date},
    store::Key,
    text::{self, t},
    widgets::{Icon, drawing, link_button},
};

#[component]
pub fn NavLinks() -> AnyView {
    let app = App::current();
    let about_friend = Memo::new(move |_| {
        app.changes.track_games();
        match app.store.open_games().iter().filter(|(_, game)| game.slot.is_remote()).count() {
            0 => t!(about_friend).to_owned(),
            count => t!(games_open, count),
        }
    });
    let today = follow_date();
    let about_puzzle = Memo::new(move |_| match app.streak().days(today.get()) {
        0 => t!(about_puzzle).to_owned(),
        count => t!(days_running, count),
    });
    view! {
        <div class="nav-links">
            <a class="button voyage-card" href=Route::Voyage.to_string()>
                {drawing("games", "voyage")}
                <span>{t!(voyage)} " " <small>{dynamic_text(move || text::voyage_progress(&app.watch(Key::Voyage)))}</small></span>
            </a>
            {dynamic(move || link_button(&Route::Friend, "", Icon::Friend, t!(play_a_friend), about_friend.get()))}
            {dynamic(move || link_button(&Route::Puzzle(None), "", Icon::Daily, t!(todays_puzzle), about_puzzle.get()))}
        </div>
    }
    .into_any()
}

#[component]
pub fn QuietLinks(game: Memo<GameKind>) -> AnyView {
    let hunt = dynamic(move || {
        let link = link_button(&hunt_of(game.get()), "tool", Icon::Fire, t!(daily), String::new());
        link.attr("id", "hunt")
    });
    let links = [
        (Route::Record, Icon::Record, t!(record)),
        (Route::Solver, Icon::Solver, t!(solver)),
        (Route::Rules, Icon::Rules, t!(rules)),
        (Route::Settings, Icon::Settings, t!(settings)),
    ];
    let links = links
        .iter()
        .map(|(route, icon, label)| link_button(route, "tool", *icon, label, String::new()));
    view! { <nav class="links" aria-label=t!(more)>{hunt} {links.collect::<Vec<_>>()}</nav> }
        .into_any()
}

/// Today's hunt in that game, or in Classic if that game has none.
pub fn hunt_of(game: GameKind) -> Route {
    Route::Daily(game.mode().unwrap_or(Mode::Classic), None)
}
