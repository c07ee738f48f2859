//! Home: continue a game, or choose a new one.

mod nav_links;
mod pickers;
mod picture;

use leptos::prelude::*;

use super::{notices::UpdateOffer, open_games::OpenGames, play_button::PlayButton};
use crate::{
    platform::page,
    redraw::{effect, dynamic, paragraph},
    route::Route,
    skin::Skin,
    state::{App, Key},
    text::{self, t},
    widgets::{Button, chosen_game},
};
use nav_links::{NavLinks, QuietLinks};
use pickers::{GamePicker, OpponentPicker};
pub use picture::keep_picture_of_home;

#[component]
pub fn Home() -> AnyView {
    let app = App::current();
    let game = Memo::new(move |_| chosen_game(&app.settings.read()));
    effect(move |_| Skin::of(game.get().setup()).apply());
    let start = move || {
        let settings = app.settings_now();
        app.start_against(settings.rules(game.get_untracked()), settings.opponent);
    };
    view! {
        <main class="page home">
            <header class="masthead"><h1 tabindex="-1">{t!(title)}</h1></header>
            <div class="offers"><UpdateOffer /> {home_screen_note(app)} {resume(app)}</div>
            <GamePicker game />
            <section class="rivals"><OpponentPicker game /> <PlayButton start /></section>
            <NavLinks />
            <div class="elsewhere"><OpenGames remote=false remove=|app, key| app.store.remove(key) /> <QuietLinks game /></div>
        </main>
    }
    .into_any()
}

fn resume(app: &'static App) -> AnyView {
    let in_progress = Memo::new(move |_| {
        app.store.track();
        app.game_in_progress().map(|game| text::overview(&game))
    });
    dynamic(move || {
        in_progress.get().map(|description| {
            let go = move || app.go(Route::Play);
            offer(
                description,
                view! { <Button label=t!(resume) class="primary" on_press=go /> }.into_any(),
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
