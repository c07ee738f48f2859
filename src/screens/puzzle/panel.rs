//! What stands beside a puzzle's board: the task, why a try failed, or the reward.

use battleship_engine::Slip;
use battleship_profile::progress::puzzles::Which;
use leptos::prelude::*;

use super::state::{Phase, PuzzleState};
use crate::{
    platform::{clock, page},
    redraw::{dynamic, dynamic_text, effect, paragraph},
    route::Route,
    screens::daily,
    skin::{Silhouette, Skin},
    state::follow_clock,
    text::{self, t},
    widgets::{Icon, confetti, stars},
};

pub fn brief(state: PuzzleState) -> AnyView {
    let setup = state.setup;
    let rule = [t!(puzzle_rule), if setup.has_planes() { t!(tip_noses) } else { "" }].join(" ");
    let afloat: Vec<_> = state.puzzle.read_value().afloat().collect();
    let unit = |index| {
        let (unit, is_gone) = (setup.unit(index), move || {
            !setup.has_planes() && state.knowledge.read().is_destroyed(index)
        });
        view! {
            <span class=move || if is_gone() { "gone" } else { "" } role="img" aria-label=text::sized(unit)>
                <Silhouette skin=Skin::of(setup) unit />
            </span>
        }
    };
    let left = move || state.shells() - state.progress.read().squares.len();
    let shell = |nth| view! { <i class=move || if nth < left() { "" } else { "spent" } /> };
    // Its room is kept while the engine counts.
    let places = move || {
        state.defence.get().map_or("\u{a0}".to_owned(), |it| t!(hiding_places, count = it.fleets))
    };
    view! {
        <div class="panel">
            {heading(state)}
            <div class="task">
                <div class="quarry">{afloat.into_iter().map(unit).collect_view()}</div>
                <div>
                    <div class="shells" role="img" aria-label=move || t!(shells_left, count = left())>
                        {(0..state.shells()).map(shell).collect_view()}
                    </div>
                    <button type="button" class="button small repeats" on:click=move |_| state.leaf()>{dynamic_text(places)} {Icon::Next.view()}</button>
                </div>
            </div>
            {paragraph("tip", rule)}
        </div>
    }
    .into_any()
}

pub fn refutation(state: PuzzleState, slip: Slip) -> AnyView {
    let name = |square| text::square(state.setup.grid(), square);
    let square = name(state.shots.read()[slip.shot].square);
    let better =
        state.progress.read().may_be_helped().then(|| t!(better_shot, square = name(slip.better)));
    view! {
        <div class="panel">
            {heading(state)}
            {ending(state, vec![
                paragraph("strong warning", t!(slip, number = slip.shot + 1, square)),
                paragraph("", better.unwrap_or(t!(fleet_shown).to_owned())),
            ])}
        </div>
    }
    .into_any()
}

pub fn reward(state: PuzzleState) -> AnyView {
    let now = follow_clock();
    let standing = move || {
        let minutes = clock::minutes_to_midnight(now.get());
        let next = t!(next_puzzle_in, hours = minutes / 60, minutes = minutes % 60);
        let streak = text::streak(state.app.streak().days(state.today.get()));
        text::dotted(&[&streak, if is_past(state) { "" } else { &next }])
    };
    let days = state.which.date().map(|date| {
        view! {
            {dynamic(move || daily::week(state.app, date, state.today.get()))}
            <p>{dynamic_text(standing)}</p>
        }
    });
    view! {
        <div class="panel">
            {heading(state)}
            {ending(state, vec![paragraph("triumph", t!(cornered)), stars(state.progress.read().stars())])}
            {days}
        </div>
        {state.has_fired().then(confetti)}
    }
    .into_any()
}

fn is_past(state: PuzzleState) -> bool {
    state.which.date().is_some_and(|date| date < state.today.get())
}

/// Which puzzle this is, and the way to today's once this one is solved or a new day has come.
fn heading(state: PuzzleState) -> AnyView {
    let name = match state.which {
        Which::Day(date) => {
            clock::spell(date, &[("weekday", "short"), ("day", "numeric"), ("month", "short")])
        }
        Which::Practice(_) => t!(practice).to_owned(),
    };
    let grade = t!(puzzle_grade, grade = state.which.grade().index() + 1);
    let drawn_on = state.today.get();
    let offer = move || {
        let today = Route::Puzzle(Some(state.today.get())).to_string();
        let is_timely = state.phase.get() == Phase::Solved || state.today.get() > drawn_on;
        (is_past(state) && is_timely)
            .then(|| view! { <a class="today" href=today>{t!(todays_puzzle)}</a> })
    };
    let number = state.which.number().map(|number| t!(puzzle_number, number)).unwrap_or_default();
    view! { <header><h2>{text::dotted(&[&number, &name, &grade])}</h2> {dynamic(offer)}</header> }
        .into_any()
}

/// It takes the focus from the board, so that a screen reader reads on from here.
fn ending(state: PuzzleState, content: Vec<AnyView>) -> AnyView {
    effect(move |_| state.has_fired() && page::focus(".ending"));
    view! { <div class="ending" tabindex="-1">{content}</div> }.into_any()
}
