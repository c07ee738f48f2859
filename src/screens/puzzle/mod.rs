//! Puzzles: a late position, a row of shells, and a fleet that is wherever suits the player least.

mod board;
mod calendar;
mod panel;
mod saving;
mod state;
mod tools;

use std::cell::Cell;

use battleship_puzzles::Collection;
use leptos::prelude::*;

use crate::{
    board::{Board, Input, focus_board},
    model::puzzles::{Puzzles, Which},
    platform::clock,
    redraw::{effect, dynamic},
    route::Route,
    state::{App, Key, Screen},
    text::{self, t},
    widgets::{Bar, BoardScreen, Console, Sea, message},
};
use state::{Phase, PuzzleState};

thread_local! {
    static COLLECTION: Cell<Option<Collection>> = const { Cell::new(None) };
}

/// The puzzles are a part of their own, which must arrive before anything is drawn.
pub fn keep(collection: Collection) {
    COLLECTION.set(Some(collection));
}

pub fn draw(app: &'static App, screen: &Screen) -> AnyView {
    match *screen {
        Screen::Page(Route::Calendar(hunt)) => calendar::calendar(app, hunt),
        Screen::Page(Route::Puzzle(Some(date))) if date > clock::today() => {
            message(t!(puzzles), t!(day_to_come))
        }
        Screen::Page(Route::Puzzle(date)) => {
            puzzle(app, Which::Day(date.unwrap_or_else(clock::today)))
        }
        _ => practice(app),
    }
}

fn practice(app: &'static App) -> AnyView {
    let which = Memo::new(move |_| app.store.watch::<Puzzles>(Key::Puzzles).practice());
    dynamic(move || {
        let which = which.get();
        effect(|_| focus_board());
        untrack(|| puzzle(app, which))
    })
}

fn puzzle(app: &'static App, which: Which) -> AnyView {
    let collection = COLLECTION.get().expect("it comes before this part");
    let state = PuzzleState::new(app, which, which.puzzle(collection));
    let PuzzleState { setup, status, cursor, .. } = state;
    let scene = board::scene(state);
    let input = Input { cursor, on_gesture: Callback::new(move |gesture| state.handle(gesture)) };
    let run_command = Callback::new(move |order| state.run_command(order, &scene.read_untracked()));
    let console = Console::new(setup.grid(), status, run_command).with_rotation(true);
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
