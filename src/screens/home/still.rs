//! Taking over from the still picture of Home that a newcomer's visit starts with.

use battleship_profile::{route::Route, screen::Screen};
use leptos::prelude::*;

use crate::{app::App, platform::still_home::HandOver, widgets::chosen_game};

/// Does what the player chose and pressed on the picture.
pub fn take_over_from_still_home(app: &App, done: &HandOver) {
    if let Some(game) = done.game().and_then(|it| it.parse().ok()) {
        app.change_settings(|settings| settings.choose(game));
    }
    if let Some(level) = done.opponent().and_then(|it| it.parse().ok()) {
        app.change_settings(|settings| settings.opponent = level);
    }
    let is_on_home = app.screen.get_untracked() == Screen::Page(Route::Home);
    // Another tab may have begun a game since the picture was shown.
    if done.has_pressed_play() && is_on_home && app.game_in_progress().is_none() {
        app.start_against_chosen(chosen_game(&app.settings_now()));
    }
}
