//! The screens of a game between two devices.

mod alerts;
mod battle;
mod ending;
mod greeting;
mod invite;
mod no_game;
mod offers;
mod phrases;
mod rematch;
mod words;

use std::sync::Once;

use battleship_profile::screen::LiveScreen;
use leptos::prelude::*;

pub use greeting::Greeting;
pub use no_game::NoGame;

use crate::app::{App, Relays};

/// From now on live games are kept in step with the relays, whatever screen is open.
pub fn start(app: &'static App) {
    static STARTED: Once = Once::new();
    STARTED.call_once(|| {
        Relays::start(app);
        app.owner.with(|| alerts::follow(app));
    });
}

#[component]
pub fn LiveGame(screen: LiveScreen) -> impl IntoView {
    match screen {
        LiveScreen::Invite => view! { <invite::LiveInvite /> }.into_any(),
        LiveScreen::Battle => view! { <battle::LiveBattle /> }.into_any(),
        LiveScreen::Result => view! { <rematch::LiveResult /> }.into_any(),
        LiveScreen::Ending => view! { <ending::LiveEnding /> }.into_any(),
    }
}
