//! The page's code comes in several downloads. The first holds a whole game with its saves and its
//! result. Each of the others is one lazy function of the screen, fetched when that is wanted.
//!
//! A release build is cut at the `lazy` functions. A debug build is left whole.

use battleship_profile::{
    formats::link::Link,
    route::Route,
    screen::{GameScreen, Screen},
};
use leptos::{prelude::*, task::spawn_local};

use super::{
    duel, friend, lighthouse, link, live, more_games, own_rules, paper, patrol, puzzle, puzzles,
    record, review, rules, settings, solver, voyage,
};
use crate::{app::App, widgets::DayKind};

#[derive(Clone, Copy)]
pub enum Download {
    Friends,
    Solo,
    Pages,
}

/// Draws any screen of one download.
type Draw = fn(Screen) -> Option<AnyView>;

impl Download {
    /// `None` for a screen of the first download.
    pub fn of(screen: &Screen) -> Option<Self> {
        let route = match screen {
            Screen::Page(route) => route,
            Screen::Game(_, GameScreen::Inviting | GameScreen::Live(_)) => {
                return Some(Self::Friends);
            }
            Screen::Game(..) | Screen::Curtain(_) => return None,
        };
        match route {
            Route::Link(address) if matches!(Link::find(address), Ok(Link::Game(_))) => {
                Some(Self::Pages)
            }
            Route::Friend | Route::Link(_) => Some(Self::Friends),
            Route::Voyage
            | Route::Mission(_)
            | Route::VoyageEnd
            | Route::Patrol(_)
            | Route::Puzzle(_)
            | Route::Practice
            | Route::Puzzles
            | Route::Lighthouse(_)
            | Route::FromPaper
            | Route::LighthouseCalendar(_)
            | Route::Calendar(..) => Some(Self::Solo),
            Route::Review(_)
            | Route::MoreGames
            | Route::OwnRules(_)
            | Route::Solver
            | Route::Record
            | Route::Rules
            | Route::Settings => Some(Self::Pages),
            Route::Home
            | Route::Play
            | Route::Resume(_)
            | Route::Daily(..)
            | Route::Duel(_)
            | Route::Live(_) => None,
        }
    }
}

#[cfg_attr(not(debug_assertions), leptos::lazy)]
async fn friends(app: &'static App) -> Draw {
    live::start(app);
    draw_friends as Draw
}

fn draw_friends(screen: Screen) -> Option<AnyView> {
    Some(match screen {
        Screen::Page(Route::Friend) => view! { <friend::PlayAFriend /> }.into_any(),
        Screen::Page(Route::Link(address)) => view! { <link::LinkPage address /> }.into_any(),
        Screen::Game(_, GameScreen::Inviting) => view! { <duel::DuelInvite /> }.into_any(),
        Screen::Game(_, GameScreen::Live(screen)) => view! { <live::LiveGame screen /> }.into_any(),
        _ => return None,
    })
}

#[cfg_attr(not(debug_assertions), leptos::lazy)]
async fn solo() -> Draw {
    draw_solo as Draw
}

fn draw_solo(screen: Screen) -> Option<AnyView> {
    let Screen::Page(route) = screen else { return None };
    Some(match route {
        Route::Voyage => view! { <voyage::VoyageChart /> }.into_any(),
        Route::Mission(mission) => view! { <voyage::MissionScreen mission /> }.into_any(),
        Route::VoyageEnd => view! { <voyage::VoyageEnd /> }.into_any(),
        Route::Patrol(page) => view! { <patrol::PatrolScreen page /> }.into_any(),
        Route::Puzzle(date) => view! { <puzzle::DailyPuzzle date /> }.into_any(),
        Route::Practice => view! { <puzzle::Practice /> }.into_any(),
        Route::Puzzles => view! { <puzzles::Puzzles kind=DayKind::Puzzle month=None /> }.into_any(),
        Route::Calendar(hunt, month) => {
            view! { <puzzles::Puzzles kind=hunt.map_or(DayKind::Puzzle, DayKind::Hunt) month /> }
                .into_any()
        }
        Route::LighthouseCalendar(month) => {
            view! { <puzzles::Puzzles kind=DayKind::Lighthouse month=Some(month) /> }.into_any()
        }
        Route::Lighthouse(which) => view! { <lighthouse::Lighthouse which /> }.into_any(),
        Route::FromPaper => view! { <paper::FromPaper /> }.into_any(),
        _ => return None,
    })
}

#[cfg_attr(not(debug_assertions), leptos::lazy)]
async fn pages() -> Draw {
    draw_pages as Draw
}

fn draw_pages(screen: Screen) -> Option<AnyView> {
    let Screen::Page(route) = screen else { return None };
    Some(match route {
        Route::Link(address) if let Ok(Link::Game(game)) = Link::find(&address) => {
            view! { <review::SharedReview finished=game /> }.into_any()
        }
        Route::Review(id) => view! { <review::OwnReview id /> }.into_any(),
        Route::MoreGames => view! { <more_games::MoreGames /> }.into_any(),
        Route::OwnRules(written) => view! { <own_rules::OwnRules written /> }.into_any(),
        Route::Solver => view! { <solver::Solver /> }.into_any(),
        Route::Record => view! { <record::Record /> }.into_any(),
        Route::Rules => view! { <rules::Rules /> }.into_any(),
        Route::Settings => view! { <settings::Settings /> }.into_any(),
        _ => return None,
    })
}

/// Those that have arrived.
#[derive(Clone, Copy)]
pub struct Downloads {
    app: &'static App,
    arrived: [RwSignal<Option<Draw>>; 3],
}

impl Downloads {
    pub fn new(app: &'static App) -> Self {
        let downloads = Self { app, arrived: Default::default() };
        // A friend's shot is answered whatever screen is open.
        Effect::new(move || {
            if downloads.arrived[Download::Friends as usize].read().is_none() && app.plays_live() {
                downloads.get(Download::Friends);
            }
        });
        downloads
    }

    /// `None` while it is on its way. It is fetched now if it has yet to be.
    pub fn get(self, download: Download) -> Option<Draw> {
        let arrived = self.arrived[download as usize];
        if arrived.read().is_none() {
            spawn_local(async move {
                let draw = match download {
                    Download::Friends => friends(self.app).await,
                    Download::Solo => solo().await,
                    Download::Pages => pages().await,
                };
                arrived.maybe_update(|old| old.replace(draw).is_none());
            });
        }
        arrived.get()
    }
}
