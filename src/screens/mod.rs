//! One screen a file or folder, and the choice among them.

mod battle;
mod closed_hunt;
mod curtain;
mod deploy;
mod downloads;
mod duel;
mod friend;
mod home;
mod lighthouse;
mod link;
mod live;
mod more_games;
mod own_rules;
mod paper;
mod patrol;
mod puzzle;
mod puzzles;
mod race;
mod record;
mod result;
mod review;
mod rules;
mod settings;
mod solver;
mod voyage;
mod waiting;

use battleship_profile::{
    route::Route,
    screen::{GameScreen, Screen},
};
use leptos::prelude::*;

pub use downloads::Downloads;
pub use home::take_over_from_still_home;

use crate::{text::t, widgets::MessagePage};
use downloads::Download;

/// `None` while the screen's code is still downloading. It subscribes to nothing else.
pub fn draw(downloads: Downloads, screen: Screen) -> Option<AnyView> {
    let draw = Download::of(&screen).map_or(Some(first_download as _), |it| downloads.get(it))?;
    Some(untrack(|| draw(screen).expect("each download draws the screens that it is named for")))
}

/// An address that leads to a game is a page only if that game is not in this browser.
#[expect(clippy::needless_pass_by_value, reason = "it has the type of every other download")]
fn first_download(screen: Screen) -> Option<AnyView> {
    Some(match screen {
        Screen::Page(Route::Home | Route::Play | Route::Resume(_)) => {
            view! { <home::Home /> }.into_any()
        }
        Screen::Page(Route::Daily(mode, date)) => {
            view! { <closed_hunt::ClosedHunt mode date /> }.into_any()
        }
        Screen::Page(Route::Duel(_)) => {
            view! { <MessagePage title=t!(duel) text=t!(duel_missing) /> }.into_any()
        }
        Screen::Page(Route::Live(_)) => {
            view! { <MessagePage title=t!(live) text=t!(live_missing) /> }.into_any()
        }
        Screen::Curtain(side) => view! { <curtain::Curtain side /> }.into_any(),
        Screen::Game(_, GameScreen::Deploy(side)) => view! { <deploy::Deploy side /> }.into_any(),
        Screen::Game(_, GameScreen::Waiting) => view! { <waiting::Waiting /> }.into_any(),
        Screen::Game(_, GameScreen::Battle { .. }) => view! { <battle::BattleScreen /> }.into_any(),
        Screen::Game(_, GameScreen::Result) => view! { <result::ResultScreen /> }.into_any(),
        _ => return None,
    })
}
