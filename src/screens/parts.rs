//! The code of every screen but Home is a download of its own, fetched when it is wanted.

use std::hint::black_box;

use battleship_core::Rules;
use battleship_puzzles::Collection;
use leptos::{lazy, prelude::*};

use super::{
    daily, friend, game, home, link, live, more_games, puzzle, record, result, review, rules,
    settings, solver,
};
use crate::{
    route::Route,
    state::{App, GameScreen, Screen},
    text::t,
};

pub type Draw = fn(&'static App, &Screen) -> AnyView;

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Home,
    Friend,
    Link,
    Live,
    MoreGames,
    Game,
    Hunt,
    Result,
    Review,
    Record,
    Puzzle,
    Solver,
    Rules,
    Settings,
}

impl Part {
    /// It comes with the first download.
    pub const HOME: Draw = |_, _| home::Home();

    pub fn of(screen: &Screen) -> Self {
        match screen {
            Screen::Game(_, GameScreen::Result) => Self::Result,
            Screen::Game(_, GameScreen::Inviting) | Screen::Curtain(_) => Self::Friend,
            Screen::Game(_, GameScreen::Live(_)) => Self::Live,
            Screen::Game(_, GameScreen::Hunt) => Self::Hunt,
            Screen::Game(..) => Self::Game,
            Screen::Page(route) => match route {
                Route::Home | Route::Play | Route::Resume(_) => Self::Home,
                // With no session to open, these lead to a game that is over or is not here.
                Route::Daily(..) | Route::Duel(_) | Route::Live(_) | Route::Review(_) => {
                    Self::Review
                }
                Route::Link(_) => Self::Link,
                Route::Puzzle(_) | Route::Practice | Route::Calendar(_) => Self::Puzzle,
                Route::Friend => Self::Friend,
                Route::MoreGames | Route::OwnRules(_) => Self::MoreGames,
                Route::Record => Self::Record,
                Route::Solver => Self::Solver,
                Route::Rules => Self::Rules,
                Route::Settings => Self::Settings,
            },
        }
    }

    /// The part that the player will want after this one.
    pub fn next(self) -> Option<Self> {
        match self {
            Self::Home | Self::Friend | Self::Result => Some(Self::Game),
            Self::Game | Self::Hunt | Self::Live => Some(Self::Result),
            _ => None,
        }
    }

    pub async fn load(self) -> Draw {
        // These read the record, which must have every finished game by then.
        if matches!(self, Self::Result | Self::Review | Self::Record) {
            App::prepare_filing().await;
        }
        match self {
            Self::Home => Self::HOME,
            Self::Friend => friend().await,
            Self::Link => link().await,
            Self::Live => live().await,
            Self::MoreGames => more_games().await,
            Self::Game => game().await,
            Self::Hunt => hunt().await,
            Self::Result => result().await,
            Self::Review => review().await,
            Self::Record => record().await,
            Self::Puzzle => {
                puzzle::keep(collection().await);
                puzzle().await
            }
            Self::Solver => solver().await,
            Self::Rules => rules().await,
            Self::Settings => settings().await,
        }
    }
}

#[lazy]
fn game() -> Draw {
    game::draw
}

#[lazy]
fn hunt() -> Draw {
    after_game(|app, _| daily::hunt(app))
}

#[lazy]
fn friend() -> Draw {
    after_game(friend::draw)
}

#[lazy]
fn link() -> Draw {
    after_game(link::draw)
}

#[lazy]
fn live() -> Draw {
    live::start(App::current());
    after_game(live::draw)
}

/// Making a key takes the cryptography, which a page that only offers to has no need of.
#[lazy]
pub fn hosting() -> fn(&'static App, Rules) {
    App::host_live
}

#[lazy]
fn more_games() -> Draw {
    after_game(|_, screen| more_games::draw(screen))
}

#[lazy]
fn result() -> Draw {
    after_game(|app, _| result::draw(app))
}

#[lazy]
fn review() -> Draw {
    after_game(|_, screen| review::draw(screen))
}

#[lazy]
fn record() -> Draw {
    after_game(|_, _| record::Record())
}

#[lazy]
fn puzzle() -> Draw {
    after_game(puzzle::draw)
}

#[lazy]
fn collection() -> Collection {
    Collection::shipped()
}

#[lazy]
fn solver() -> Draw {
    after_game(|_, _| solver::Solver())
}

#[lazy]
fn rules() -> Draw {
    after_game(|_, _| rules::Rules())
}

#[lazy]
fn settings() -> Draw {
    after_game(|_, _| settings::Settings())
}

/// Makes a part need all of the game's code, which every player has by then. Were each to need
/// only what it uses, the cut would leave that code in some sixty pieces, and a fifth larger.
fn after_game(draw: Draw) -> Draw {
    black_box(game::draw as Draw);
    draw
}

/// `boot/waiting.js` knows by this that the player is waiting.
pub fn loading() -> AnyView {
    view! { <main class="page" aria-busy="true"><progress aria-label=t!(loading) /></main> }
        .into_any()
}
