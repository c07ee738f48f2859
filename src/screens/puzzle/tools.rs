//! The controls under a puzzle's board.

use battleship_core::Mode;
use leptos::prelude::*;

use super::state::{Phase, PuzzleState};
use crate::{
    model::{
        date::Date,
        puzzles::{Puzzles, Which},
        stars::MOST_STARS,
    },
    platform::{page, share::Message},
    redraw::dynamic,
    route::Route,
    screens::fire_control::fire_button,
    store::Key,
    text::{self, t},
    widgets::{Button, CommandField, Console, Icon, ShareButton},
};

pub fn tools(state: PuzzleState, console: Console) -> AnyView {
    let showing = Memo::new(move |_| (state.phase.get(), state.control.sketchpad.is_open()));
    dynamic(move || {
        let showing = showing.get();
        untrack(|| {
            match showing {
            (_, true) => state.control.sketchpad.tools(),
            (phase, false) => {
                view! { <div class="tools">{elsewhere(state, phase)} {actions(state, phase, console)}</div> }.into_any()
            }
        }
        })
    })
}

fn elsewhere(state: PuzzleState, phase: Phase) -> Vec<AnyView> {
    let is_daily = state.which.date().is_some();
    let ways = [
        Some((t!(calendar), Icon::Daily, Route::Calendar(None))),
        is_daily.then(|| (t!(practice), Icon::Solver, Route::Practice)),
        (is_daily && phase == Phase::Solved)
            .then(|| (t!(daily), Icon::Fire, Route::Daily(Mode::Classic, None))),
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
    let has_field =
        Memo::new(move |_| !page::is_touched() || state.app.settings.read().types_moves);
    let field = move || view! { <CommandField console example=t!(square_example) form=t!(type_a_square) /> };
    view! {
        {dynamic(move || has_field.get().then(field))}
        <Button label=t!(pencil) class="tool" icon=Icon::Pencil on_press=move || state.control.sketchpad.open() />
        {fire_button(state)}
    }
    .into_any()
}

/// It tells nothing of the position.
fn share_text(state: PuzzleState, date: Date) -> Message {
    let (won, today) = (state.progress.read().stars(), state.today.get());
    let stars: String = (0..MOST_STARS).map(|star| if star < won { '★' } else { '☆' }).collect();
    let streak = match state.app.streak().days(today) {
        0 => String::new(),
        count => t!(days_running, count),
    };
    Message {
        words: text::dotted(&[&t!(puzzle_of, date), &stars, &streak]),
        // A friend farther west may not have reached that date yet.
        link: Route::Puzzle((date < today).then_some(date)).address(),
    }
}
