//! Days with their stars, for a calendar or for the week under a solved puzzle.

use battleship_core::Mode;
use battleship_profile::{
    date::Date,
    progress::{
        daily::{Daily, stars_against_par},
        lighthouses::WhichLighthouse,
        puzzles::{PuzzleProgress, Which},
    },
    route::Route,
};
use leptos::prelude::*;

use super::{Glyph, Icon, StarRow};
use crate::{
    app::{App, follow_date, use_app},
    platform::clock,
    remount::remounted,
    text::t,
};

/// Something that each day has one of.
#[derive(Clone, Copy, PartialEq)]
pub enum DayKind {
    Puzzle,
    Lighthouse,
    Hunt(Mode),
}

impl DayKind {
    pub fn route(self, date: Date) -> Route {
        match self {
            Self::Puzzle => Route::Puzzle(Some(date)),
            Self::Lighthouse => Route::Lighthouse(WhichLighthouse::Day(date)),
            Self::Hunt(mode) => Route::Daily(mode, Some(date)),
        }
    }

    /// The stars of each day, or `None` for a hunt that was given up. Subscribes to storage.
    pub fn stars(self, app: &App) -> Box<dyn Fn(Date) -> Option<u8>> {
        let (puzzles, lighthouses, dailies) = (app.puzzles(), app.lighthouses(), app.dailies());
        Box::new(move |date| match self {
            Self::Puzzle => {
                Some(puzzles.progress(Which::Day(date)).map_or(0, PuzzleProgress::stars))
            }
            Self::Lighthouse => Some(lighthouses.stars(date)),
            Self::Hunt(mode) => dailies.attempt(Daily { date, mode }).map_or(Some(0), |it| {
                it.solved.then(|| it.par.map_or(1, |par| stars_against_par(it.shots.into(), par)))
            }),
        })
    }
}

/// Its stars, or a flag for a hunt that was given up.
#[component]
pub fn DayResult(stars: Option<u8>) -> impl IntoView {
    match stars {
        Some(0) => ().into_any(),
        Some(count) => view! { <StarRow count /> }.into_any(),
        None => view! { <span role="img" aria-label=t!(given_up)><Glyph icon=Icon::Flag /></span> }
            .into_any(),
    }
}

/// A link for each day that has come.
#[component]
pub fn DayLinks(
    kind: DayKind,
    dates: Vec<Date>,
    today: Date,
    label: fn(Date) -> String,
) -> impl IntoView {
    let app = use_app();
    remounted(move || {
        let (stars, streak) = (kind.stars(app), app.streak());
        let day = |&date: &Date| {
            if date > today {
                return view! { <span aria-hidden="true">{label(date)}</span> }.into_any();
            }
            let name =
                clock::spell(date, &[("weekday", "long"), ("day", "numeric"), ("month", "long")]);
            view! {
                <a href=kind.route(date).to_string() class:kept=streak.has(date) aria-current=(date == today).then_some("date")>
                    <span aria-hidden="true">{label(date)}</span>
                    <span class="unseen">{name}</span>
                    <DayResult stars=stars(date) />
                </a>
            }
            .into_any()
        };
        dates.iter().map(day).collect_view()
    })
}

#[component]
pub fn Week(kind: DayKind, date: Date) -> impl IntoView {
    let today = follow_date();
    let label = |date| clock::spell(date, &[("weekday", "narrow")]);
    let days =
        move || view! { <DayLinks kind dates=date.week().collect() today=today.get() label /> };
    view! { <nav class="days" aria-label=t!(the_week)>{remounted(days)}</nav> }
}
