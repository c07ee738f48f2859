//! The still picture of Home that a visit starts with: keeping it, and taking over from it.

use std::cell::Cell;

use leptos::{mount::mount_to, prelude::*};
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::HtmlElement;

use super::{nav_links::hunt_of, play};
use crate::{
    platform::still_home::{self, HandOver},
    redraw::Root,
    route::Route,
    skin::Skin,
    state::{App, Screen},
    widgets::chosen_game,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Dialog {
    HouseRules,
    ReplaceGame,
}

thread_local! {
    static ASKED_FOR: Cell<Option<Dialog>> = const { Cell::new(None) };
}

/// The dialog that a press on the picture asked for. It is given once.
pub fn take_dialog() -> Option<Dialog> {
    ASKED_FOR.take()
}

/// Does what the player chose and pressed on the picture.
pub fn take_over_from_picture(app: &App, done: &HandOver) {
    if let Some(game) = done.game().and_then(|it| it.parse().ok()) {
        app.change_settings(|settings| settings.choose(game));
    }
    if let Some(level) = done.opponent().and_then(|it| it.parse().ok()) {
        app.change_settings(|settings| settings.opponent = level);
    }
    let is_on_home = app.screen.get_untracked() == Screen::Page(Route::Home);
    match done.pressed().filter(|_| is_on_home).as_deref() {
        Some("play") if app.store.game_in_progress().is_none() => play(app),
        Some("play") => ASKED_FOR.set(Some(Dialog::ReplaceGame)),
        Some("house-rules") => ASKED_FOR.set(Some(Dialog::HouseRules)),
        Some("continue") => app.go(Route::Play),
        Some("hunt") => app.go(hunt_of(chosen_game(&app.settings_now()))),
        _ => {}
    }
}

/// Draws Home out of sight, for the next visit to start with.
pub fn keep_picture_of_home(app: &'static App) {
    let holder: HtmlElement = document().create_element("div").unwrap_throw().unchecked_into();
    let _home = mount_to(holder.clone(), Box::new(move || super::draw(app)) as Root);
    while let Ok(Some(dialog)) = holder.query_selector("dialog") {
        dialog.remove();
    }
    let skin = Skin::of(chosen_game(&app.settings_now()).setup());
    still_home::keep(skin.id(), &holder.inner_html().replace("<!---->", ""));
}
