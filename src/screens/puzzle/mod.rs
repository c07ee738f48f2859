//! Corner it: a late position, a few shells, and a fleet that is wherever suits the player least.

mod cornering;
mod ending;
mod lesson;

use battleship_profile::{
    date::Date,
    input::pencil::Kit,
    play::SoloAction,
    progress::{
        puzzles::{Puzzles, Which},
        voyage::first_dodging_mission,
    },
    route::Route,
    store::PuzzleTry,
};
use battleship_puzzles::Collection;
use leptos::prelude::*;

use crate::{
    app::use_app,
    board::focus_board,
    platform::clock,
    play::{Menu, MenuItem, Notes, Tools},
    remount::remounted,
    text::{self, t},
    widgets::{Bar, BoardScreen, Button, Icon, MessagePage, Speech},
};
use cornering::{Cornering, CorneringDeck, CorneringWaters, HidingPlaces, PLACE};
use ending::{PuzzleEnding, PuzzleName};
use lesson::Lesson;

/// That day's puzzle, or today's.
#[component]
pub fn DailyPuzzle(date: Option<Date>) -> impl IntoView {
    let date = date.unwrap_or_else(clock::today);
    view! {
        <Show
            when=move || { date <= Date::latest_begun(clock::now()) }
            fallback=|| view! { <MessagePage title=t!(puzzles) text=t!(day_to_come) /> }
        >
            <AfterLesson which=Memo::new(move |_| Which::Day(date)) />
        </Show>
    }
}

#[component]
pub fn Practice() -> impl IntoView {
    let app = use_app();
    view! { <AfterLesson which=Memo::new(move |_| app.puzzles().practice()) /> }
}

#[component]
fn AfterLesson(which: Memo<Which>) -> impl IntoView {
    let app = use_app();
    let has_met_dodging =
        app.puzzles() != Puzzles::default() || app.voyage().is_won(first_dodging_mission());
    let is_of_planes =
        Memo::new(move |_| which.get().puzzle(Collection::shipped()).mode().setup().has_planes());
    let needs_lesson = Memo::new(move |_| {
        let settings = app.settings.read();
        let is_begun =
            || app.puzzles().progress(which.get()).is_some_and(|it| !it.squares.is_empty());
        match is_of_planes.get() {
            true => !settings.knows_dodging_planes && !is_begun(),
            false => !settings.knows_dodging && !has_met_dodging,
        }
    });
    remounted(move || {
        Effect::new(|_| focus_board());
        match needs_lesson.get() {
            true => view! { <Lesson is_of_planes=is_of_planes.get() /> }.into_any(),
            false => view! { <Puzzle which=which.get() /> }.into_any(),
        }
    })
}

#[component]
fn Puzzle(which: Which) -> impl IntoView {
    let stored = use_app().open_puzzle(which);
    let failures = Memo::new(move |_| stored.read().progress.failures);
    remounted(move || {
        // A memo that has never been read follows nothing.
        failures.with(|_| ());
        Effect::new(|_| focus_board());
        view! { <PuzzleBoard stored /> }
    })
}

#[component]
fn PuzzleBoard(stored: Memo<PuzzleTry>) -> impl IntoView {
    let (app, which) = (use_app(), stored.read().which);
    let puzzle = which.puzzle(Collection::shipped());
    let act = move |action| app.act_on_puzzle(&stored.get(), action);
    let notes = Notes {
        kit: Kit::for_puzzle(&puzzle),
        pencil: Signal::derive(move || stored.read().progress.pencil.clone()),
        on_change: Callback::new(move |pencil| act(SoloAction::Sketch(pencil))),
    };
    let game = Cornering::new(
        Route::to_puzzle(which).to_string(),
        Memo::new(move |_| stored.read().game.clone()),
        Callback::new(move |action| act(SoloAction::Play(action))),
        notes,
        false,
    );
    let Cornering { play, console, corners, .. } = game;
    let title = t!(puzzle_goal, id = text::craft(play.setup), count = puzzle.afloat().count());
    let rule = [t!(puzzle_rule), if play.setup.has_planes() { t!(puzzle_rule_planes) } else { "" }];
    let class = move || if play.is_over() { "single puzzle ended" } else { "single puzzle" };
    view! {
        <BoardScreen setup=play.setup class place=PLACE console corners>
            <Bar title shows_title=true lines=move || game.status_lines()>
                <Menu console>
                    <MenuItem label=t!(endless_levels) icon=Icon::Solver on_press=move || app.go(Route::Practice) />
                </Menu>
            </Bar>
            <CorneringWaters game />
            <Show when=move || !play.is_over() fallback=move || view! { <PuzzleEnding game stored /> }>
                <CorneringDeck game>
                    <PuzzleName which />
                    <Speech text=rule.join(" ") />
                    <HidingPlaces game />
                </CorneringDeck>
                <Tools play console>
                    <Button label=t!(puzzles) class="tool" icon=Icon::Daily on_press=move || app.go(Route::Puzzles) />
                </Tools>
            </Show>
        </BoardScreen>
    }
}
