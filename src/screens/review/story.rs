//! What a review opens on: how a side's hunt ended, its best shot and its worst.

use battleship_profile::study::review::{Analysis, Quiz};
use leptos::prelude::*;

use super::{ReviewState, stepper::focus_slider};
use crate::{
    board::Scene,
    remount::{Sentence, remounted},
    skin::{Mark, MarkIcon},
    text::{self, t},
    widgets::Button,
};

/// The steps of a side's best shot and its worst.
#[derive(Clone, Copy, PartialEq)]
pub struct Highlights {
    best: Option<usize>,
    worst: Option<usize>,
}

impl Highlights {
    /// `None` until the side has been judged, and for a side that never fired.
    pub fn of(analysis: &Analysis) -> Option<Self> {
        (!analysis.judgements.is_empty() && analysis.first_unjudged().is_none())
            .then(|| Self { best: analysis.best(), worst: analysis.costliest().first().copied() })
    }

    fn marked(self) -> impl Iterator<Item = (usize, Mark, &'static str)> {
        [(self.best, Mark::Best, t!(best_shot)), (self.worst, Mark::Aim, t!(worst_shot))]
            .into_iter()
            .filter_map(|(step, mark, title)| Some((step?, mark, title)))
    }
}

pub fn story_scene(analysis: &Analysis, highlights: Option<Highlights>) -> Scene {
    let (knowledge, marked) = (&analysis.knowledge, highlights.into_iter());
    marked.flat_map(Highlights::marked).fold(
        Scene::enemy(knowledge).at_rest(),
        |scene, (step, mark, title)| {
            scene.with_move(&analysis.steps[step].action, &analysis.before(step), mark, title)
        },
    )
}

/// It does not say what would have been better, which is for the quiz to ask.
#[component]
pub fn Story(state: ReviewState, highlights: Memo<Option<Highlights>>) -> impl IntoView {
    let has_quiz = Memo::new(move |_| state.with_analysis(Quiz::of).is_some());
    let is_flawless = move || highlights.get().is_some_and(|it| it.worst.is_none());
    let shots = move || {
        // Both sides may have the same steps, with other shots at them.
        state.side.track();
        let marked = highlights.get().into_iter().flat_map(Highlights::marked);
        marked
            .map(|(step, mark, title)| view! { <Highlight state step mark title /> })
            .collect_view()
    };
    view! {
        <div class="actions highlights">{remounted(shots)}</div>
        <Show when=move || has_quiz.get()>
            <Button label=t!(find_better) class="primary" on_press=move || state.start_quiz() />
        </Show>
        <Show when=is_flawless><p class="card snug">{t!(flawless)}</p></Show>
    }
}

#[component]
fn Highlight(state: ReviewState, step: usize, mark: Mark, title: &'static str) -> impl IntoView {
    let (shot, is_lucky) =
        state.with_analysis(|analysis @ Analysis { knowledge, steps, .. }| {
            let shot = text::answered(knowledge.setup(), &steps[step].action, &steps[step].reports);
            (t!(numbered_shot, number = analysis.turn(step), shot), analysis.is_lucky(step))
        });
    let title = if is_lucky && mark == Mark::Aim { t!(lucky_guess) } else { title };
    let open = move |_| {
        state.step.set(Some(step));
        focus_slider();
    };
    view! {
        <button type="button" class="button" on:click=open>
            <MarkIcon mark />
            <span>{title} " " <small><Sentence text=shot /></small></span>
        </button>
    }
}
