//! The ways from Home to the other screens.

use battleship_core::Mode;
use leptos::prelude::*;

use crate::{
    model::game_kind::GameKind, platform::clock, redraw::dynamic, route::Route, state::App, text::t,
    widgets::Icon,
};

#[component]
pub fn NavLinks() -> AnyView {
    let app = App::current();
    let about_friend = Memo::new(move |_| {
        app.store.track();
        let mut open = app.open_games();
        open.retain(|(_, game)| game.slot.is_remote());
        match open.len() {
            0 => ("", t!(about_friend).to_owned()),
            _ if open.iter().any(|(_, game)| game.is_due()) => {
                ("primary", t!(your_turn_in_a_game).to_owned())
            }
            count => ("", t!(games_open, count)),
        }
    });
    let about_puzzle = Memo::new(move |_| match app.streak().days(clock::today()) {
        0 => t!(about_puzzle).to_owned(),
        count => t!(days_running, count),
    });
    view! {
        <div class="nav-links">
            {dynamic(move || {
                let (class, about) = about_friend.get();
                link(&Route::Friend, class, Icon::Friend, t!(play_a_friend), about)
            })}
            {dynamic(move || link(&Route::Puzzle(None), "", Icon::Daily, t!(todays_puzzle), about_puzzle.get()))}
        </div>
    }
    .into_any()
}

#[component]
pub fn QuietLinks(game: Memo<GameKind>) -> AnyView {
    let hunt = dynamic(move || {
        let route = Route::Daily(game.get().mode().unwrap_or(Mode::Classic), None);
        link(&route, "tool", Icon::Fire, t!(daily), String::new())
    });
    let links = [
        (Route::Record, Icon::Record, t!(record)),
        (Route::Solver, Icon::Solver, t!(solver)),
        (Route::Rules, Icon::Rules, t!(rules)),
        (Route::Settings, Icon::Settings, t!(settings)),
    ];
    let links =
        links.iter().map(|(route, icon, label)| link(route, "tool", *icon, label, String::new()));
    view! { <nav class="links" aria-label=t!(more)>{hunt} {links.collect::<Vec<_>>()}</nav> }
        .into_any()
}

pub fn link(route: &Route, class: &str, icon: Icon, label: &'static str, about: String) -> AnyView {
    view! {
        <a class=format!("button {class}") href=route.to_string()>
            {icon.view()}
            <span>{label} " " <small>{about}</small></span>
        </a>
    }
    .into_any()
}
