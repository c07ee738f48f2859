//! Home: continue a game, or choose a new one.

mod elsewhere;
mod pickers;

use leptos::prelude::*;

use super::notices::UpdateOffer;
use crate::{
    platform::page,
    route::Route,
    state::{App, Key},
    text::text,
    widgets::{Button, Confirm, SettingSwitch, live, paragraph, wear_skin},
};
use elsewhere::{Links, OpenGames, PasteLink};
use pickers::{ModePicker, OpponentPicker};

#[component]
pub fn Home() -> AnyView {
    let app = App::current();
    Effect::new(move |_| wear_skin(app.settings.read().mode));

    let in_progress = Memo::new(move |_| {
        app.store.track();
        app.game_in_progress().map(|session| text().session(&session))
    });
    let resume = move || {
        in_progress.get().map(|description| {
            view! {
                <div class="resume">
                    {paragraph("", description)}
                    <Button label=text().resume class="primary" on_press=move || app.go(Route::Play) />
                </div>
            }
        })
    };
    let asks_to_replace = RwSignal::new(false);
    let play = move || match app.game_in_progress() {
        Some(_) => asks_to_replace.set(true),
        None => app.start_game(),
    };
    view! {
        <main class="page home">
            <header class="masthead"><h1 tabindex="-1">{text().title}</h1></header>
            <UpdateOffer />
            {home_screen_note(app)}
            {live(resume)}
            <ModePicker />
            <OpponentPicker />
            <SettingSwitch words=[text().fire_again[0], ""] field=|settings| &mut settings.fire_again />
            <Button label=text().play class="primary large" on_press=play />
            <Links />
            <OpenGames />
            <PasteLink />
            <Confirm open=asks_to_replace words=text().confirm_replacing on_confirm=move || app.start_game() />
        </main>
    }
    .into_any()
}

/// An iPhone gives an app on its Home Screen empty storage, which would look like a lost record.
fn home_screen_note(app: &App) -> Option<AnyView> {
    (page::is_home_screen_app() && !app.store.has(Key::Record)).then(|| {
        view! {
            <div class="offer">
                {paragraph("", text().bring_record_over)}
                <a class="button" href=Route::Record.to_string()>{text().import}</a>
            </div>
        }
        .into_any()
    })
}
