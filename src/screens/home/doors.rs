//! The ways from Home to the other screens.

use battleship_core::Mode;
use battleship_live::Standing;
use leptos::prelude::*;

use crate::{
    live::live,
    model::{
        daily::{Dailies, Daily},
        game_kind::GameKind,
        session::shown::Overview,
    },
    platform::clock,
    route::Route,
    state::{App, Key},
    text::t,
    widgets::Icon,
};

#[component]
pub fn Doors(game: Memo<GameKind>) -> AnyView {
    let app = App::current();
    let about_friend = Memo::new(move |_| {
        app.store.track();
        let mut open = app.open_games();
        open.retain(|(_, game)| game.slot.is_remote());
        let is_due = |game: &Overview| {
            game.is_offered_rematch || game.standing.is_some_and(Standing::is_due)
        };
        match open.len() {
            0 => t!(about_friend).to_owned(),
            _ if open.iter().any(|(_, game)| is_due(game)) => t!(your_turn_in_a_game).to_owned(),
            count => t!(games_open, count),
        }
    });
    let puzzle = Memo::new(move |_| {
        let (mode, date) = (game.get().mode().unwrap_or(Mode::Classic), clock::today());
        let dailies: Dailies = app.store.watch(Key::Dailies);
        let about = match (dailies.streak(date), dailies.attempt(Daily { date, mode })) {
            (0, None) => t!(about_daily).to_owned(),
            (0, Some(_)) => t!(daily_played).to_owned(),
            (count, _) => t!(days_running, count),
        };
        (mode, about)
    });
    view! {
        <div class="doors">
            {live(move || link(&Route::Friend, "", Icon::Friend, t!(play_a_friend), about_friend.get()))}
            {live(move || {
                let (mode, about) = puzzle.get();
                link(&Route::Daily(mode, None), "", Icon::Daily, t!(todays_puzzle), about)
            })}
        </div>
    }
    .into_any()
}

#[component]
pub fn QuietLinks() -> AnyView {
    let links = [
        (Route::Record, Icon::Record, t!(record)),
        (Route::Solver, Icon::Solver, t!(solver)),
        (Route::Rules, Icon::Rules, t!(rules)),
        (Route::Settings, Icon::Settings, t!(settings)),
    ];
    let links =
        links.iter().map(|(route, icon, label)| link(route, "tool", *icon, label, String::new()));
    view! { <nav class="links" aria-label=t!(more)>{links.collect::<Vec<_>>()}</nav> }.into_any()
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
