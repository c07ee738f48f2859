//! Home: continue a game, or choose a new one.

mod elsewhere;
mod pickers;

use leptos::prelude::*;

use super::notices::UpdateOffer;
use crate::{
    live::{live, paragraph},
    platform::page,
    route::Route,
    skin::Skin,
    state::{App, Key},
    text::{self, t},
    widgets::{Button, Confirm, Question, SettingSwitch},
};
use elsewhere::{Links, OpenGames, PasteLink};
use pickers::{ModePicker, OpponentPicker};

#[component]
pub fn Home() -> AnyView {
    let app = App::current();
    Effect::new(move |_| Skin::of(app.settings.read().game.setup()).wear());

    let in_progress = Memo::new(move |_| {
        app.store.track();
        app.game_in_progress().map(|game| text::overview(&game))
    });
    let resume = move || {
        in_progress.get().map(|description| {
            view! {
                <div class="resume">
                    {paragraph("", description)}
                    <Button label=t!(resume) class="primary" on_press=move || app.go(Route::Play) />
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
            <header class="masthead"><h1 tabindex="-1">{t!(title)}</h1></header>
            <UpdateOffer />
            {home_screen_note(app)}
            {live(resume)}
            <ModePicker />
            <OpponentPicker />
            <SettingSwitch label=t!(fire_again) field=|settings| &mut settings.fire_again />
            <Button label=t!(play) class="primary large" on_press=play />
            <Links />
            <OpenGames />
            <PasteLink />
            <Confirm open=asks_to_replace question={Question { title: t!(confirm_replacing), yes: t!(confirm_replacing_yes), no: t!(confirm_replacing_no) }} on_confirm=move || app.start_game() />
        </main>
    }
    .into_any()
}

/// An iPhone gives an app on its Home Screen empty storage, which would look like a lost record.
fn home_screen_note(app: &App) -> Option<AnyView> {
    (page::is_home_screen_app() && !app.store.has(Key::Record)).then(|| {
        view! {
            <div class="offer">
                {paragraph("", t!(bring_record_over))}
                <a class="button" href=Route::Record.to_string()>{t!(import)}</a>
            </div>
        }
        .into_any()
    })
}
