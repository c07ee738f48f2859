//! Tells a player who is looking elsewhere that a friend awaits them.

use battleship_core::Side;
use battleship_profile::{game::session::shown::Overview, id::Id, route::Route};
use leptos::prelude::*;

use crate::{
    app::App,
    platform::{audio, notifications, page, share::address_of},
    skin,
    text::{self, t},
};

pub fn follow(app: &'static App) {
    Effect::new(move |known: Option<Vec<Id>>| {
        let due: Vec<_> = app.friends_waiting.get().into_iter().filter(Overview::is_due).collect();
        // The title is all that shows of a hidden tab.
        page::set_title(if due.is_empty() { t!(title) } else { t!(title_your_turn) });
        let is_notifying = app.is_notifying();
        notifications::set_badge(if is_notifying { due.len() } else { 0 });
        if let Some(known) = known.filter(|_| is_notifying && !app.is_shown.get_untracked()) {
            due.iter().filter(|game| !known.contains(&game.info.id)).for_each(|it| notify(app, it));
        }
        due.iter().map(|game| game.info.id).collect()
    });
}

fn notify(app: &App, game: &Overview) {
    let title = text::dotted(&[&text::players(&game.info)[Side::Two], &text::progress(game)]);
    notifications::show(
        &game.info.id.to_string(),
        title,
        t!(title),
        &address_of(&Route::to(game.slot)),
    );
    if app.settings_now().sound {
        audio::play(skin::CHIME);
    }
}
