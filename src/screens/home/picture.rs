//! The still picture of Home that a returning player's next visit starts with.

use gloo_timers::callback::Timeout;
use leptos::{mount::mount_to, prelude::*};
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::HtmlElement;

use super::Home;
use crate::{
    platform::{page, still_home},
    redraw::{Root, effect},
    skin::Skin,
    state::App,
    widgets::chosen_game,
};

/// Leaves the first frames of a screen to that screen.
const PICTURE_DELAY_MS: u32 = 50;

/// Draws Home out of sight, whenever it may have changed, for the next visit to start with.
pub fn keep_picture_of_home(app: &'static App, language: RwSignal<String>) {
    let keep = move || {
        if app.is_behind() {
            return;
        }
        let holder: HtmlElement = document().create_element("div").unwrap_throw().unchecked_into();
        let _home = app.store.peek(|| mount_to(holder.clone(), Box::new(Home) as Root));
        while let Ok(Some(dialog)) = holder.query_selector("dialog") {
            dialog.remove();
        }
        let skin = Skin::of(chosen_game(&app.settings_now()).setup());
        still_home::keep(skin.id(), &holder.inner_html().replace("<!---->", ""));
    };
    page::listen(&window(), "pagehide", move |_| keep());
    // A phone may end a page without a word, so it cannot wait for that.
    effect(move |_| {
        app.screen.track();
        app.settings.track();
        app.store.track();
        language.track();
        Timeout::new(PICTURE_DELAY_MS, keep)
    });
}
