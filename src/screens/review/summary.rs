//! A reviewed game in figures and sentences.

use battleship_core::{Side, Square};
use battleship_profile::{avatar::Avatar, study::review::Analysis};
use leptos::prelude::*;

use super::{ReviewState, Subject};
use crate::{
    app::use_app,
    board::{Board, Fit, Scene},
    remount::{RemountedText, Sentence, remounted},
    text::{self, t},
    widgets::{Button, Captain, Character, Choice, Choices},
};

/// Chooses whose shots to look at, and shows each side's aim score as it is worked out.
#[component]
pub fn Sides(state: ReviewState, subject: StoredValue<Subject>) -> impl IntoView {
    let (app, game) = (use_app(), subject.read_value());
    let first = game.you().map_or(Avatar::default(), |_| app.settings.read().avatar);
    let second = game.host().map_or(Avatar::default().into(), Character::from);
    let choice = |side: usize| {
        let accuracy = move || {
            let analysis = &state.analyses.read()[side];
            match analysis.accuracy() {
                Some(score) => t!(aim_score, score),
                None if analysis.steps.is_empty() => t!(no_shots_yet).to_owned(),
                None => t!(analysing).to_owned(),
            }
        };
        let who: Character = [first.into(), second][side];
        let picture = view! { <Captain who /><small><RemountedText text=accuracy /></small> };
        Choice {
            picture: Some(picture.into_any()),
            ..game.names()[Side::BOTH[side]].clone().into()
        }
    };
    let choices = (0..state.analyses.read().len()).map(choice).collect();
    view! {
        <Choices
            legend=t!(side_legend)
            class="sides"
            choices
            selected=move || Some(state.side.get())
            on_pick=move |side: usize| state.choose_side(side)
        />
    }
}

/// How many of the shots have been judged, until all have.
#[component]
pub fn Progress(state: ReviewState) -> impl IntoView {
    let total: usize = state.analyses.read().iter().map(|it| it.judgements.len()).sum();
    let done = move || state.analyses.read().iter().map(|it| it.judged().count()).sum::<usize>();
    view! {
        <Show when=move || { done() < total }>
            <progress aria-label=t!(analysing) max=total.to_string() value=move || done().to_string() />
        </Show>
    }
}

#[component]
pub fn Costliest(state: ReviewState) -> impl IntoView {
    let faults = Memo::new(move |_| state.with_analysis(faults));
    let button = move |(step, label): (usize, String)| {
        view! { <Button label class="fault" on_press=move || state.step.set(Some(step)) /> }
    };
    let list = move || match faults.get() {
        Some(faults) if !faults.is_empty() => {
            faults.into_iter().map(button).collect_view().into_any()
        }
        Some(_) => view! { <p>{t!(flawless)}</p> }.into_any(),
        None => view! { <p>{t!(analysing)}</p> }.into_any(),
    };
    view! { <section class="card"><h2>{t!(costliest)}</h2>{remounted(list)}</section> }
}

/// The step of each costly move, and what was wrong with it. `None` until all have been judged.
fn faults(analysis: &Analysis) -> Option<Vec<(usize, String)>> {
    let setup = analysis.knowledge.setup();
    let describe = |step: usize| {
        let (action, number) = (&analysis.steps[step].action, analysis.turn(step));
        let why = text::criticism(setup, action, analysis.judgements[step].as_ref()?)?;
        let square = text::action(setup.grid(), action);
        Some(match setup.is_armed() {
            true => (step, t!(costly_turn, number, square, why)),
            false => (step, t!(costly_shot, number, square, why)),
        })
    };
    let is_judged = analysis.first_unjudged().is_none();
    is_judged.then(|| analysis.costliest().into_iter().filter_map(describe).collect())
}

/// On Admiral's side: where this player had hidden in the games that it remembered.
#[component]
pub fn AdmiralsMemory(state: ReviewState, subject: StoredValue<Subject>) -> impl IntoView {
    let Subject { finished, memory, .. } = &*subject.read_value();
    let setup = finished.battle().setup();
    let (grid, times) = (setup.grid(), memory.tally(setup));
    let most = times.iter().copied().max().filter(|&most| most > 0)?;
    let is_favourite = |square: &Square| times[grid.index(*square)] == most;
    let favourites: Vec<_> = grid.squares().filter(is_favourite).take(5).collect();
    let count = memory.habits.games_in(setup).count();
    let sentence = t!(remembered, count, squares = text::squares(grid, &favourites));
    let scene = Signal::stored(Scene::tally(setup, &times));
    Some(view! {
        <Show when=move || state.side.get() == Side::Two.index()>
            <section class="card memory">
                <h2>{t!(admirals_memory)}</h2>
                <p><Sentence text=sentence.clone() /></p>
                <Board scene label=t!(admirals_memory) fit=Fit::Pans />
            </section>
        </Show>
    })
}
