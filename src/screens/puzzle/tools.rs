//! The controls under a puzzle's board.

use std::iter;

use battleship_profile::{
    date::Date,
    progress::{
        puzzles::{Puzzles, Which},
        stars::MOST_STARS,
    },
    store::Key,
};
use leptos::prelude::*;

use super::state::{Phase, PuzzleState};
use crate::{
    platform::share::Message,
    redraw::dynamic,
    route::Route,
    screens::fire_control::fire_button,
    text::{self, t},
    widgets::{Button, CommandField, Console, Icon, ShareButton},
};

pub fn tools(state: PuzzleState, console: Console) -> AnyView {
    let showing = Memo::new(move |_| (state.phase.get(), state.control.sketchpad.is_open()));
    dynamic(move || {
        let showing = showing.get();
        untrack(|| match showing {
            (_, true) => state.control.sketchpad.tools(),
            (phase, false) => {
                let buttons = (elsewhere(state), actions(state, phase, console));
                view! { <div class="tools">{buttons}</div> }.into_any()
            }
        })
    })
}

fn elsewhere(state: PuzzleState) -> Vec<AnyView> {
    let is_daily = state.which.date().is_some();
    let ways = [
        Some((t!(daily), Icon::Daily, Route::Calendar(None, state.which.date()))),
        is_daily.then(|| (t!(practice), Icon::Solver, Route::Practice)),
    ];
    let button = |(label, icon, route): (&'static str, _, Route)| {
        view! { <Button label class="tool" icon on_press=move || state.app.go(route.clone()) /> }
            .into_any()
    };
    ways.into_iter().flatten().map(button).collect()
}

fn actions(state: PuzzleState, phase: Phase, console: Console) -> AnyView {
    let store = state.app.store;
    match (phase, state.which) {
        (Phase::Open, _) => playing(state, console),
        (Phase::Failed(_), _) => {
            view! { <Button label=t!(try_again) class="primary" on_press=move || state.try_again() /> }.into_any()
        }
        (Phase::Solved, Which::Day(date)) => {
            let message = Signal::derive(move || share_text(state, date));
            view! { <ShareButton label=t!(share) class="primary" message /> }.into_any()
        }
        (Phase::Solved, Which::Practice(_)) => {
            let next = move || {
                store.update(Key::Puzzles, Puzzles::practise_on);
            };
            view! { <Button label=t!(next) class="primary" on_press=next /> }.into_any()
        }
    }
}

fn playing(state: PuzzleState, console: Console) -> AnyView {
    view! {
        <CommandField console example=t!(square_example) form=t!(type_a_square) />
        <Button label=t!(pencil) class="tool" icon=Icon::Pencil on_press=move || state.control.sketchpad.open() />
        {fire_button(state)}
    }
    .into_any()
}

/// A line for each try, with a square for each shell. It tells nothing of the position.
fn share_text(state: PuzzleState, date: Date) -> Message {
    const MOST_FAILURES_SHOWN: u16 = 4;
    let progress = state.progress.read();
    let star = |place| if place < progress.stars() { '★' } else { '☆' };
    let name = state.which.number().map_or(text::date(date), |number| t!(puzzle_number, number));
    let heading =
        format!("{} {}", t!(puzzle_of, name), (0..MOST_STARS).map(star).collect::<String>());
    let failure = "🟦".repeat(state.shells()) + "💨";
    let lines: Vec<_> = iter::once(heading)
        .chain(iter::repeat_n(failure, progress.failures.min(MOST_FAILURES_SHOWN).into()))
        .chain(["🟧".repeat(state.shells()) + "💥"])
        .chain([text::streak(state.app.streak().days(state.today.get()))])
        .collect();
    Message {
        words: lines.join("\n").trim_end().to_owned(),
        link: Route::Puzzle(Some(date)).address(),
    }
}
