//! The still picture of Home that a visit starts with: keeping it, and taking over from it.

use std::cell::Cell;

use battleship_profile::{route::Route, screen::Screen};
use leptos::{mount::mount_to, prelude::*};
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::HtmlElement;

use super::{game_to_continue, play};
use crate::{
    app::App,
    platform::still_home::{self, HandOver},
    redraw::Root,
    skin::Skin,
    widgets::chosen_game,
};

thread_local! {
    static MUST_ASK: Cell<bool> = const { Cell::new(false) };
}

/// Whether Play was pressed on the picture while a game is in progress. It is given once.
pub fn take_question() -> bool {
    MUST_ASK.take()
}

/// Does what the player chose and pressed on the picture.
pub fn take_over_from_still_home(app: &App, done: &HandOver) {
    if let Some(game) = done.game().and_then(|it| it.parse().ok()) {
        app.change_settings(|settings| settings.choose(game));
    }
    if let Some(level) = done.opponent().and_then(|it| it.parse().ok()) {
        app.change_settings(|settings| settings.opponent = level);
    }
    let is_on_home = app.screen.get_untracked() == Screen::Page(Route::Home);
    match done.pressed().filter(|_| is_on_home).as_deref() {
        Some("play") if app.store.game_in_progress().is_none() => play(app),
        Some("play") => MUST_ASK.set(true),
        Some("continue") => {
            app.go(game_to_continue(app).map_or(Route::Home, |(route, _)| route));
        }
        _ => {}
    }
}

/// Draws Home out of sight, for the next visit to start with.
pub fn keep_still_home(app: &'static App) {
    let holder: HtmlElement = document().create_element("div").unwrap_throw().unchecked_into();
    let _home = mount_to(holder.clone(), Box::new(move || super::draw(app)) as Root);
    while let Ok(Some(dialog)) = holder.query_selector("dialog") {
        dialog.remove();
    }
    let skin = Skin::of(chosen_game(&app.settings_now()).setup());
    still_home::keep(skin.id(), &holder.inner_html().replace("<!---->", ""));
}
