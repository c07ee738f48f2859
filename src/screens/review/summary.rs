//! A reviewed game in figures and sentences.

use battleship_core::{BySide, Setup, Side, Square};
use battleship_profile::game::memory::Memory;
use leptos::prelude::*;

use super::ReviewState;
use crate::{
    board::{Board, Fit, Scene},
    redraw::{dynamic, dynamic_picture, dynamic_text, paragraph},
    text::{self, t},
    widgets::{Button, Choice, Choices},
};

/// Chooses whose shots to look at, and shows each side's accuracy as it is worked out.
pub fn sides(state: ReviewState, names: &BySide<String>) -> AnyView {
    let choice = |side: usize| {
        let accuracy = move || {
            let analysis = &state.analyses.read()[side];
            match analysis.accuracy() {
                Some(score) => t!(aim_score, score),
                None if analysis.steps.is_empty() => t!(no_shots_yet).to_owned(),
                None => t!(analysing).to_owned(),
            }
        };
        Choice {
            label: names[Side::BOTH[side]].clone(),
            picture: Some(view! { <b>{dynamic_text(accuracy)}</b> }.into_any()),
            detail: None,
            value: None,
        }
    };
    let progress = move || {
        let analyses = state.analyses.read();
        let total: usize = analyses.iter().map(|it| it.judgements.len()).sum();
        let done: usize = analyses.iter().map(|it| it.judged().count()).sum();
        (done < total).then(|| {
            view! { <progress aria-label=t!(analysing) max=total.to_string() value=done.to_string() /> }
        })
    };
    view! {
        <div class="sides">
            <Choices
                legend=t!(side_legend)
                choices=(0..state.analyses.read_untracked().len()).map(choice).collect()
                selected=move || Some(state.side.get())
                on_pick=move |side: usize| state.choose_side(side)
            />
            {dynamic_picture(progress)}
        </div>
    }
    .into_any()
}

pub fn costliest(state: ReviewState) -> AnyView {
    let found = Memo::new(move |_| {
        state.with_analysis(|analysis| {
            let describe = |step: usize| {
                let (knowledge, verdict) =
                    (&analysis.knowledge, analysis.judgements[step].as_ref()?);
                let action = &analysis.steps[step].action;
                let why = text::criticism(knowledge.setup(), action, verdict)?;
                let square = text::action(knowledge.setup().grid(), action);
                let number = analysis.turn(step);
                Some(match knowledge.setup().is_armed() {
                    true => (step, t!(costly_turn, number, square, why)),
                    false => (step, t!(costly_shot, number, square, why)),
                })
            };
            let is_done = analysis.first_unjudged().is_none();
            is_done
                .then(|| analysis.costliest().into_iter().filter_map(describe).collect::<Vec<_>>())
        })
    });
    let item = move |(step, label): (usize, String)| {
        view! { <Button label class="row" on_press=move || state.step.set(Some(step)) /> }
    };
    let list = move || match found.get() {
        None => paragraph("quiet", t!(analysing)),
        Some(found) if found.is_empty() => paragraph("quiet", t!(flawless)),
        Some(found) => found.into_iter().map(item).collect_view().into_any(),
    };
    view! { <section><h2>{t!(costliest)}</h2>{dynamic(list)}</section> }.into_any()
}

/// On Admiral's side: where this player had hidden in the games that it remembered.
pub fn memory(state: ReviewState, setup: Setup, memory: &Memory) -> Option<AnyView> {
    let (grid, times) = (setup.grid(), memory.tally(setup));
    let most = times.iter().copied().max().filter(|&most| most > 0)?;
    let is_favourite = |square: &Square| times[grid.index(*square)] == most;
    let favourites: Vec<_> = grid.squares().filter(is_favourite).take(5).collect();
    let sentence = t!(
        remembered,
        count = memory.habits.games_in(setup).count(),
        squares = text::squares(setup.grid(), &favourites)
    );
    let scene = Signal::stored(Scene::tally(setup, &times));

    let is_admirals_side = Memo::new(move |_| state.side.get() == 1);
    Some(dynamic(move || {
        let sentence = paragraph("", sentence.clone());
        is_admirals_side.get().then(|| {
            view! {
                <section class="memory">
                    <h2>{t!(admirals_memory)}</h2>
                    {sentence}
                    <Board scene label=t!(admirals_memory) fit=Fit::Pans />
                </section>
            }
        })
    }))
}
