//! The screens of a game between two devices.

mod alerts;
mod battle;
mod ending;
mod invite;
mod phrases;
mod player_fields;
mod waiting;
mod words;

use std::sync::Once;

use battleship_profile::screen::LiveScreen;
use leptos::prelude::*;

pub use invite::greeting;
pub use player_fields::PlayerFields;

use crate::app::{App, Relays};

/// From now on live games are kept in step with the relays, whatever screen is open.
pub fn start(app: &'static App) {
    static STARTED: Once = Once::new();
    STARTED.call_once(|| {
        Relays::start(app);
        app.owner.with(|| alerts::follow(app));
    });
}

pub fn draw(app: &'static App, screen: LiveScreen) -> AnyView {
    match screen {
        LiveScreen::Invite => invite::sending(app),
        LiveScreen::Battle => battle::draw(app),
        LiveScreen::Ending => ending::draw(app),
    }
}
