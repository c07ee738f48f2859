//! Puzzles: a late position, a row of shells, and a fleet that is wherever suits the player least.

mod board;
mod panel;
mod saving;
mod state;
mod tools;

use battleship_profile::{
    date::Date,
    progress::{
        puzzles::{Puzzles, Which},
        voyage::first_dodging_mission,
    },
    store::Key,
};
use battleship_puzzles::Collection;
use leptos::prelude::*;

use super::{fire_control, voyage::dodging_lesson};
use crate::{
    board::{Board, focus_board},
    platform::clock,
    redraw::{dynamic, effect},
    state::App,
    text::{self, t},
    widgets::{Bar, BoardScreen, Sea, message},
};
use state::{Phase, PuzzleState};

/// That day's puzzle, or today's.
pub fn of_day(app: &'static App, date: Option<Date>) -> AnyView {
    match date.unwrap_or_else(clock::today) {
        date if date > Date::latest_begun(clock::now()) => message(t!(puzzles), t!(day_to_come)),
        date => after_lesson(app, Signal::stored(Which::Day(date))),
    }
}

pub fn practice(app: &'static App) -> AnyView {
    let which = Memo::new(move |_| app.watch::<Puzzles>(Key::Puzzles).practice());
    after_lesson(app, which.into())
}

fn after_lesson(app: &'static App, which: Signal<Which>) -> AnyView {
    let has_met_dodging = app.store.load_or_default::<Puzzles>(Key::Puzzles) != Puzzles::default()
        || app.store.voyage().is_won(first_dodging_mission());
    let needs_lesson = Memo::new(move |_| !has_met_dodging && !app.settings.read().knows_dodging);
    dynamic(move || {
        let (which, needs_lesson) = (which.get(), needs_lesson.get());
        effect(|_| focus_board());
        untrack(|| {
            needs_lesson
                .then(|| dodging_lesson(app))
                .flatten()
                .unwrap_or_else(|| puzzle(app, which))
        })
    })
}

fn puzzle(app: &'static App, which: Which) -> AnyView {
    let state = PuzzleState::new(app, which, which.puzzle(Collection::shipped()));
    let (setup, status, scene) = (state.setup, state.control.status, board::scene(state));
    let (input, console) =
        (fire_control::input(state), fire_control::console(state, scene).with_rotation(true));
    let title = t!(
        puzzle_goal,
        id = text::craft(setup),
        count = state.puzzle.read_value().afloat().count()
    );
    view! {
        <BoardScreen setup class="single puzzle" console>
            <Bar title shows_title=true lines=move || vec![status.or(|| state.news())] />
            <Sea class="first">
                <Board scene label=t!(enemy_waters) input layers=board::layers(state) />
            </Sea>
            {dynamic(move || {
                let phase = state.phase.get();
                untrack(|| match phase {
                    Phase::Open => panel::brief(state),
                    Phase::Failed(slip) => panel::refutation(state, slip),
                    Phase::Solved => panel::reward(state),
                })
            })}
            {tools::tools(state, console)}
        </BoardScreen>
    }
    .into_any()
}
