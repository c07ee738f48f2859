//! The four places besides a battle. Each says where the player has got to.

use battleship_profile::{
    date::Date,
    progress::puzzles::Which,
    route::{PatrolPage, Route},
};
use leptos::prelude::*;

use crate::{
    app::{App, follow_date, use_app},
    remount::RemountedText,
    text::{self, t},
    widgets::Drawing,
};

/// What a place's tile says under its name.
#[derive(PartialEq)]
struct Standing {
    line: String,
    is_done_today: bool,
}

impl From<String> for Standing {
    fn from(line: String) -> Self {
        Self { line, is_done_today: false }
    }
}

#[component]
pub fn Places() -> impl IntoView {
    let today = follow_date();
    view! {
        <div class="tiles">
            <Tile href=Route::Voyage.to_string() name=t!(voyage) picture="voyage" standing=voyage today />
            <Tile href=Route::Patrol(PatrolPage::Dock).to_string() name=t!(patrol) picture="patrol" standing=patrol today />
            <Tile href=Route::Puzzles.to_string() name=t!(puzzles) picture="puzzles" standing=puzzles today />
            <Tile href=Route::Friend.to_string() name=t!(play_a_friend) picture="friend" standing=friends today />
        </div>
    }
}

#[component]
fn Tile(
    href: String,
    name: &'static str,
    /// Its drawing in `art/places`.
    picture: &'static str,
    standing: fn(&App, Date) -> Standing,
    today: Memo<Date>,
) -> impl IntoView {
    let app = use_app();
    let standing = Memo::new(move |_| standing(app, today.get()));
    view! {
        <a class="button" href=href>
            <Drawing folder="places" name=picture />
            <span>
                {name} " "
                <small><RemountedText text=move || standing.read().line.clone() /></small> " "
                <small class="done" hidden=move || !standing.read().is_done_today>{t!(done_today)}</small>
            </span>
        </a>
    }
}

fn voyage(app: &App, _: Date) -> Standing {
    text::voyage_progress(&app.voyage()).into()
}

fn patrol(app: &App, today: Date) -> Standing {
    let summary = app.patrol_summary();
    let under_way = app.patrols_under_way().first().map(|it| text::hunt_number(it.hunt));
    let line = under_way.unwrap_or_else(|| text::patrol_progress(&summary));
    Standing { line, is_done_today: summary.days.contains(&today) }
}

fn puzzles(app: &App, today: Date) -> Standing {
    let line = match app.streak().days(today) {
        0 => t!(about_puzzles).to_owned(),
        days => text::streak(days),
    };
    let is_cornered = app.puzzles().progress(Which::Day(today)).is_some_and(|it| it.is_solved);
    Standing { line, is_done_today: is_cornered || app.lighthouses().stars(today) > 0 }
}

fn friends(app: &App, _: Date) -> Standing {
    match app.games_with_friends().len() {
        0 => t!(about_friend).to_owned().into(),
        count => t!(games_open, count).into(),
    }
}
