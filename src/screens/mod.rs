//! One screen a file or folder, and the choice among them.

mod battle;
mod curtain;
mod deploy;
mod downloads;
mod duel;
mod friend;
mod game_picker;
mod home;
mod hunt;
mod install;
mod legend;
mod lighthouse;
mod link;
mod live;
mod medal;
mod more_games;
mod notices;
mod open_games;
mod play_button;
mod paper;
mod puzzle;
mod puzzles;
mod race;
mod record;
mod result;
mod review;
mod rules;
mod score;
mod settings;
mod solver;
mod verdict;
mod voyage;
mod waiting;

use battleship_profile::{
    route::Route,
    screen::{GameScreen, Screen},
};
use leptos::prelude::*;

pub use downloads::Downloads;
pub use home::{keep_still_home, take_over_from_still_home};
pub use notices::Notices;

use crate::{
    app::use_app,
    text::t,
    widgets::{MessagePage, Status},
};
use downloads::Download;

/// `None` while the screen's code is still downloading. It subscribes to nothing else.
pub fn draw(downloads: Downloads, screen: Screen) -> Option<AnyView> {
    let draw = Download::of(&screen).map_or(Some(first_download as _), |it| downloads.get(it))?;
    Some(untrack(|| draw(screen).unwrap_or_else(|| home::draw(use_app()))))
}

/// An address that leads to a game is a page only if that game is not in this browser.
#[expect(clippy::needless_pass_by_value, reason = "it has the type of every other download")]
fn first_download(screen: Screen) -> Option<AnyView> {
    let app = use_app();
    Some(match screen {
        Screen::Page(Route::Daily(mode, date)) => hunt::unavailable(app, mode, date),
        Screen::Page(Route::Duel(_)) => {
            view! { <MessagePage title=t!(duel) text=t!(duel_missing) /> }.into_any()
        }
        Screen::Page(Route::Live(_)) => {
            view! { <MessagePage title=t!(live) text=t!(live_missing) /> }.into_any()
        }
        Screen::Curtain(side) => curtain::draw(app, side),
        Screen::Game(_, GameScreen::Deploy(side)) => {
            deploy::deploy(&app.overview().get().info, app.deployment(), side)
        }
        Screen::Game(_, GameScreen::Waiting) => {
            waiting::waiting(t!(battle), t!(admiral_deploys), Status::default(), None)
        }
        Screen::Game(_, GameScreen::Inviting) => duel::invitation(),
        Screen::Game(_, GameScreen::Battle { .. }) => view! { <battle::BattleScreen /> }.into_any(),
        Screen::Game(_, GameScreen::Result) => result::draw(app),
        _ => return None,
    })
}
