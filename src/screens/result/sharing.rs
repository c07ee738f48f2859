//! Sending a finished game to someone else.

use battleship_core::{Side, Weapon};
use battleship_profile::{
    formats::link::Link,
    game::{against::Against, finished::Finished, race::Race},
    progress::achievements::stars_for,
    route::Route,
};
use leptos::prelude::*;

use super::{Ended, hunt};
use crate::{
    app::use_app,
    platform::{
        picture::Picture,
        share::{Message, address_of},
    },
    text,
    widgets::ShareButton,
};

/// A fleet of the computer's that the player has destroyed can be sent to a friend.
pub fn race_for(finished: &Finished) -> Option<Race> {
    finished.against().level()?;
    let (fleet, known) =
        (finished.game().fleet(Side::Two)?, finished.battle().knowledge(Side::One)?);
    Race::of(fleet, known, 0, &Weapon::ALL)
}

/// No picture shows a fleet that others may still hunt. A daily or a duel goes without one, and a
/// win that can be raced shows the player's own board.
#[component]
pub(super) fn ShareResult(game: Ended, label: &'static str, class: &'static str) -> impl IntoView {
    let app = use_app();
    let signed = move || game.finished.get_value().signed(app.settings.read().own_name.clone());
    let message = Signal::derive(move || {
        hunt::message(app, game).unwrap_or_else(|| Message {
            words: text::shared(&signed()),
            link: address_of(&Route::to_link(&Link::Game(signed()))),
        })
    });
    let picture = move || {
        let finished = signed();
        if matches!(finished.against(), Against::Daily | Against::Duel) {
            return None;
        }
        let board =
            if race_for(&finished).is_some() { ".own-fleet .field" } else { ".enemy-fleet .field" };
        let stars = finished.against().level().map_or(0, |_| stars_for(&finished));
        let heading = format!("{} {}", game.verdict(), "★".repeat(stars.into()));
        Picture::of_board(board, &heading, &text::shared(&finished))
    };
    view! { <ShareButton label class message picture on_sent=app.link_sender() /> }
}
