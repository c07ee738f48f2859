//! Home: continue a game, or choose a new one.

mod nav_links;
mod opponents;
mod picture;

use leptos::prelude::*;

use super::{
    game_picker::GamePicker,
    notices::UpdateOffer,
    open_games::{OpenGames, game_card},
    play_button::PlayButton,
};
use crate::{
    platform::page,
    redraw::{dynamic, effect, paragraph},
    route::Route,
    skin::Skin,
    state::App,
    store::Key,
    text::{self, t},
    widgets::{Button, chosen_game},
};
use nav_links::{NavLinks, QuietLinks};
use opponents::OpponentPicker;
use picture::Dialog;
pub use picture::{keep_picture_of_home, take_over_from_picture};

/// More would push the games off a phone's screen. Play a friend lists them all.
const MOST_FRIENDS_SHOWN: usize = 2;

pub fn draw(app: &'static App) -> AnyView {
    let dialog = picture::take_dialog();
    let game = Memo::new(move |_| chosen_game(&app.settings.read()));
    effect(move |_| Skin::of(game.get().setup()).apply());
    view! {
        <main class="page home">
            <header class="masthead"><h1 tabindex="-1">{t!(title)}</h1></header>
            <div class="offers"><UpdateOffer /> {home_screen_note(app)} {friends_waiting(app)} {resume(app)}</div>
            <GamePicker game page=Route::Home shows_house_rules=dialog == Some(Dialog::HouseRules) />
            <section class="rivals"><OpponentPicker game /> <PlayButton start=move || play(app) asks_at_once=dialog == Some(Dialog::ReplaceGame) /></section>
            <NavLinks />
            <div class="elsewhere"><OpenGames remote=false /> <QuietLinks game /></div>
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
        let games = app.friends_waiting.get();
        games.iter().take(MOST_FRIENDS_SHOWN).map(game_card).collect::<Vec<_>>()
    })
}

fn resume(app: &'static App) -> AnyView {
    let in_progress = Memo::new(move |_| {
        app.changes.other_games.track();
        app.store.game_in_progress().map(|game| text::overview(&game))
    });
    dynamic(move || {
        in_progress.get().map(|description| {
            let go = move || app.go(Route::Play);
            offer(
                description,
                view! { <Button id="continue" label=t!(resume) class="primary" on_press=go /> }
                    .into_any(),
            )
        })
    })
}

/// An iPhone gives an app on its Home Screen empty storage, which would look like a lost record.
fn home_screen_note(app: &App) -> Option<AnyView> {
    (page::is_home_screen_app() && !app.store.has(Key::Record)).then(|| {
        let link = view! { <a class="button" href=Route::Record.to_string()>{t!(import)}</a> };
        offer(t!(bring_record_over).to_owned(), link.into_any())
    })
}

fn offer(words: String, control: AnyView) -> AnyView {
    view! { <div class="offer">{paragraph("", words)} {control}</div> }.into_any()
}
