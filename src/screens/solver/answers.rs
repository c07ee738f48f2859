//! The buttons that enter an answer, or take one back.

use battleship_core::{Answer, Report, Setup, Shot, Weapon};
use leptos::prelude::*;

use super::SolverState;
use crate::{
    play::WeaponButtons,
    text::{self, t},
    widgets::{Button, Icon},
};

/// Under the thumb: the edits, and the answers that name no ship.
#[component]
pub fn SolverTools(state: SolverState, setup: Setup) -> impl IntoView {
    view! {
        <div class="tools">
            <Button
                label=t!(undo)
                class="tool repeats"
                icon=Icon::Undo
                unavailable=move || !state.can_undo()
                on_press=move || state.undo()
                on_refused=move || state.status.say(t!(no_answers_yet))
            />
            <Button
                label=t!(redo)
                class="tool repeats"
                icon=Icon::Redo
                unavailable=move || !state.can_redo()
                on_press=move || state.redo()
                on_refused=move || state.status.say(t!(no_answer_undone))
            />
            <Button
                label=t!(erase)
                class="tool"
                icon=Icon::Clear
                unavailable=move || state.is_blank()
                on_press=move || state.erase()
                on_refused=move || state.status.say(t!(no_answers_yet))
            />
            <Show when=move || !state.entry.is_sonar()><Answers state setup name_a_ship=false /></Show>
        </div>
    }
}

/// The weapons, and the answers that name a ship. A sonar is answered by a count and nothing else.
#[component]
pub fn FurtherAnswers(state: SolverState, setup: Setup) -> impl IntoView {
    let counts = move || state.entry.highest_count().into_iter().flat_map(|highest| 0..=highest);
    view! {
        <Show when=move || setup.is_armed()>
            <div class="tools"><WeaponButtons weapons=state.entry.weapons offered=Weapon::ALL.to_vec() /></div>
        </Show>
        <div class="actions">
            <Show when=move || state.entry.is_sonar() fallback=move || view! { <Answers state setup name_a_ship=true /> }>
                <For each=counts key=|&count| count let:count>
                    <Button label=count.to_string() on_press=move || state.enter(|centre| Report::Sonar { centre, count }) />
                </For>
            </Show>
        </div>
    }
}

#[component]
fn Answers(state: SolverState, setup: Setup, name_a_ship: bool) -> impl IntoView {
    let button = move |answer: Answer| {
        let (label, class) = match answer {
            Answer::Miss => (t!(answer_miss, id = text::craft(setup)).to_owned(), "large"),
            Answer::Hit => (t!(answer_hit, id = text::craft(setup)).to_owned(), "large primary"),
            Answer::Nose => (t!(answer_nose).to_owned(), "large"),
            Answer::NamedHit(class) => (t!(answer_named_hit, ship = text::class(class)), "small"),
            Answer::Sunk(class) => (t!(answer_sunk, ship = text::class(class)), "small"),
        };
        view! { <Button label class on_press=move || state.enter(|square| Shot { square, answer }.into()) /> }
    };
    setup.answers().filter(|it| it.class().is_some() == name_a_ship).map(button).collect_view()
}
