//! The page's code comes in three downloads. The first holds a whole game with its saves and its
//! result. The other two are listed here, and are fetched when one of their screens is wanted.
//!
//! A release build is cut at the `lazy` functions. A debug build is left whole.

use battleship_core::Mode;
use battleship_live::Invite;
use battleship_profile::{date::Date, game::finished::Finished, id::Id};
use battleship_voyage::Mission;
use leptos::{prelude::*, task::spawn_local};

use super::{
    daily, friend, live, more_games, puzzle, record, review, rules, settings, solver, voyage,
};
use crate::{
    redraw::effect,
    state::{App, LiveScreen},
    text::t,
};

#[derive(Clone, Copy)]
pub struct Friends {
    pub choices: fn(&'static App) -> AnyView,
    pub greeting: fn(&'static App, Invite) -> AnyView,
    pub live: fn(&'static App, LiveScreen) -> AnyView,
}

#[derive(Clone, Copy)]
pub struct Extras {
    pub chart: fn(&'static App) -> AnyView,
    pub mission: fn(&'static App, Mission) -> AnyView,
    pub voyage_end: fn(&'static App) -> AnyView,
    pub puzzle: fn(&'static App, Option<Date>) -> AnyView,
    pub practice: fn(&'static App) -> AnyView,
    pub daily: fn(&'static App, Option<Mode>, Option<Date>) -> AnyView,
    pub review: fn(&'static App, Id) -> AnyView,
    pub shared_game: fn(&'static App, Finished) -> AnyView,
    pub more_games: fn(&'static App) -> AnyView,
    pub own_rules: fn(Option<&str>) -> AnyView,
    pub solver: fn() -> AnyView,
    pub record: fn() -> AnyView,
    pub rules: fn() -> AnyView,
    pub settings: fn() -> AnyView,
}

#[cfg_attr(not(debug_assertions), leptos::lazy)]
async fn friends() -> Friends {
    live::start(crate::state::use_app());
    Friends { choices: friend::draw, greeting: live::greeting, live: live::draw }
}

#[cfg_attr(not(debug_assertions), leptos::lazy)]
async fn extras() -> Extras {
    Extras {
        chart: voyage::chart,
        mission: |_, mission| view! { <voyage::MissionScreen mission /> }.into_any(),
        voyage_end: voyage::ending,
        puzzle: |_, date| view! { <puzzle::DailyPuzzle date /> }.into_any(),
        practice: |_| view! { <puzzle::Practice /> }.into_any(),
        daily: daily::draw,
        review: review::from_record,
        shared_game: review::from_link,
        more_games: more_games::draw,
        own_rules: more_games::own_rules,
        solver: solver::Solver,
        record: record::Record,
        rules: rules::Rules,
        settings: settings::Settings,
    }
}

/// Those that have arrived.
#[derive(Clone, Copy, Default)]
pub struct Parts {
    friends: RwSignal<Option<Friends>>,
    extras: RwSignal<Option<Extras>>,
}

impl Parts {
    pub fn new(app: &'static App) -> Self {
        let parts = Self::default();
        // A friend's shot is answered whatever screen is open.
        effect(move |_| {
            parts.friends.read().is_some() || app.plays_live() && parts.friends().is_some()
        });
        parts
    }

    pub fn friends(self) -> Option<Friends> {
        get_or_fetch(self.friends, friends())
    }

    pub fn extras(self) -> Option<Extras> {
        get_or_fetch(self.extras, extras())
    }

    /// Stands in for a screen, and subscribes to the arrival of its code. `boot/waiting.js` knows
    /// by it that the player is waiting.
    pub fn waiting(self) -> AnyView {
        self.friends.track();
        self.extras.track();
        view! { <main class="page" aria-busy="true"><progress aria-label=t!(loading) /></main> }
            .into_any()
    }
}

fn get_or_fetch<T: Copy + Send + Sync + 'static>(
    part: RwSignal<Option<T>>,
    download: impl Future<Output = T> + 'static,
) -> Option<T> {
    let arrived = part.get_untracked();
    if arrived.is_none() {
        spawn_local(async move { part.set(Some(download.await)) });
    }
    arrived
}
