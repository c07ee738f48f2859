//! One screen a file or folder, and the choice among them.

mod battle;
mod curtain;
mod daily;
mod deploy;
mod duel;
mod friend;
mod game_picker;
mod home;
mod hunt;
mod install;
mod legend;
mod link;
mod live;
mod medal;
mod more_games;
mod notices;
mod open_games;
mod parts;
mod play_button;
mod puzzle;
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

use leptos::prelude::*;

pub use home::{keep_still_home, take_over_from_still_home};
pub use notices::Notices;
pub use parts::Parts;

use crate::{
    route::Route,
    state::{App, GameScreen, Screen},
    text::t,
    widgets::{Status, message},
};

/// `None` while the screen's code is still downloading.
pub fn draw(app: &'static App, parts: Parts, screen: Screen) -> Option<AnyView> {
    match screen {
        Screen::Page(route) => page(app, parts, route),
        Screen::Curtain(side) => Some(curtain::draw(app, side)),
        Screen::Game(_, screen) => game(app, parts, screen),
    }
}

/// An address that leads to a game comes here only if that game is not in this browser.
fn page(app: &'static App, parts: Parts, route: Route) -> Option<AnyView> {
    Some(match route {
        Route::Home | Route::Play | Route::Resume(_) => home::draw(app),
        Route::Daily(mode, date) => hunt::unavailable(app, mode, date),
        Route::Duel(_) => message(t!(duel), t!(duel_missing)),
        Route::Live(_) => message(t!(live), t!(live_missing)),
        Route::Link(address) => link::draw(app, parts, &address)?,
        Route::Voyage => (parts.extras()?.chart)(app),
        Route::Mission(mission) => (parts.extras()?.mission)(app, mission),
        Route::VoyageEnd => (parts.extras()?.voyage_end)(app),
        Route::Friend => (parts.friends()?.choices)(app),
        Route::Puzzle(date) => (parts.extras()?.puzzle)(app, date),
        Route::Practice => (parts.extras()?.practice)(app),
        Route::Calendar(hunt, month) => (parts.extras()?.daily)(app, hunt, month),
        Route::Review(id) => (parts.extras()?.review)(app, id),
        Route::MoreGames => (parts.extras()?.more_games)(app),
        Route::OwnRules(written) => (parts.extras()?.own_rules)(written.as_deref()),
        Route::Solver => (parts.extras()?.solver)(),
        Route::Record => (parts.extras()?.record)(),
        Route::Rules => (parts.extras()?.rules)(),
        Route::Settings => (parts.extras()?.settings)(),
    })
}

fn game(app: &'static App, parts: Parts, screen: GameScreen) -> Option<AnyView> {
    Some(match screen {
        GameScreen::Deploy(side) => {
            deploy::deploy(&app.overview().get().info, app.deployment(), side)
        }
        GameScreen::Waiting => {
            waiting::waiting(t!(battle), t!(admiral_deploys), Status::default(), None)
        }
        GameScreen::Inviting => duel::invitation(),
        GameScreen::Battle { .. } => battle::BattleScreen(battle::BattleScreenProps::builder().build()).into_any(),
        GameScreen::Result => result::draw(app),
        GameScreen::Live(screen) => (parts.friends()?.live)(app, screen),
    })
}
