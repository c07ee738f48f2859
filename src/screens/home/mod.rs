//! Home: continue a game, or choose a new one.

mod nav_links;
mod opponents;
mod still;

use battleship_profile::{
    game::session::shown::Overview, progress::voyage::Voyage, route::Route, store::Key,
};
use leptos::prelude::*;

use super::{game_picker::GamePicker, notices::UpdateOffer, play_button::PlayButton};
use crate::{
    app::App,
    platform::page,
    redraw::{dynamic, effect, paragraph},
    skin::Skin,
    text::{self, t},
    widgets::{Button, OpenGameCard, OpenGames, chosen_game},
};
use nav_links::{NavLinks, QuietLinks};
use opponents::OpponentPicker;
pub use still::{keep_still_home, take_over_from_still_home};

/// More would push the games off a phone's screen. Play a friend lists them all.
const MOST_FRIENDS_SHOWN: usize = 2;

pub fn draw(app: &'static App) -> AnyView {
    let game = Memo::new(move |_| chosen_game(&app.settings.read()));
    effect(move |_| Skin::of(game.get().setup()).apply());
    view! {
        <main class="page home">
            <header class="masthead"><h1 tabindex="-1">{t!(title)}</h1></header>
            <div class="offers"><UpdateOffer /> {home_screen_note(app)} {friends_waiting(app)} {resume(app)}</div>
            <GamePicker game page=Route::Home />
            <section class="rivals"><OpponentPicker game /> <PlayButton start=move || play(app) asks_at_once=still::take_question() /></section>
            <NavLinks />
            <div class="elsewhere"><OpenGames remote=false /> <QuietLinks /></div>
        </main>
    }
    .into_any()
}

fn play(app: &App) {
    let settings = app.settings_now();
    app.start_against(settings.rules(chosen_game(&settings)), settings.opponent);
}

fn friends_waiting(app: &'static App) -> AnyView {
    dynamic(move || {
        app.changes.other_games.track();
        let open = app.store.open_games().into_iter().map(|(_, game)| game);
        let mut games = app.friends_waiting.get();
        games.extend(open.filter(|game| game.is_unsent && game.battle.is_some()));
        games
            .iter()
            .take(MOST_FRIENDS_SHOWN)
            .map(|game| view! { <OpenGameCard game=game.clone() /> })
            .collect::<Vec<_>>()
    })
}

/// Continue leads to the game in progress, or to a result that was never seen.
fn resume(app: &'static App) -> AnyView {
    let waiting = Memo::new(move |_| {
        app.changes.other_games.track();
        game_to_continue(app)
    });
    dynamic(move || {
        let (route, description) = waiting.get()?;
        let go = move || app.go(route.clone());
        let button =
            view! { <Button id="continue" label=t!(resume) class="primary" on_press=go /> };
        Some(offer(description, button.into_any()))
    })
}

/// Where it is, and what it is in words.
fn game_to_continue(app: &App) -> Option<(Route, String)> {
    let describe = |game: Overview| (Route::to(game.slot), text::overview(&game));
    let won = app.watch::<Voyage>(Key::Voyage).unseen_win.map(|mission| {
        (Route::Mission(mission), text::dotted(&[&text::mission(mission), t!(victory)]))
    });
    let unseen = app.store.unseen_result().map(describe).or(won);
    unseen.or_else(|| app.store.game_in_progress().map(describe))
}

/// An iPhone gives an app on its Home Screen empty storage, which would look like a lost record.
fn home_screen_note(app: &App) -> Option<AnyView> {
    let is_empty = ![Key::Record, Key::Voyage, Key::Puzzles].iter().any(|&key| app.store.has(key));
    (page::is_home_screen_app() && is_empty).then(|| {
        let link = view! { <a class="button" href=Route::Record.to_string()>{t!(import)}</a> };
        offer(t!(bring_record_over).to_owned(), link.into_any())
    })
}

fn offer(words: String, control: AnyView) -> AnyView {
    view! { <div class="offer">{paragraph("", words)} {control}</div> }.into_any()
}
