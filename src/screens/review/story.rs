//! What a review opens on: how a side's hunt ended, its best shot and its worst.

use battleship_profile::study::review::{Analysis, Quiz};
use leptos::prelude::*;

use super::{ReviewState, stepper::focus_slider};
use crate::{
    board::Scene,
    redraw::{dynamic, paragraph},
    skin::Mark,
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

pub fn scene(analysis: &Analysis, highlights: Option<Highlights>) -> Scene {
    let (knowledge, marked) = (&analysis.knowledge, highlights.into_iter());
    marked.flat_map(Highlights::marked).fold(
        Scene::enemy(knowledge).at_rest(),
        |scene, (step, mark, title)| {
            scene.with_move(&analysis.steps[step].action, &analysis.before(step), mark, title)
        },
    )
}

/// It does not say what would have been better, which is for the quiz to ask.
pub fn story(state: ReviewState, highlights: Memo<Option<Highlights>>) -> AnyView {
    let card = move |(step, mark, title): (usize, Mark, &'static str)| {
        let tell = |analysis @ Analysis { knowledge, steps, .. }: &Analysis| {
            let shot = text::answered(knowledge.setup(), &steps[step].action, &steps[step].reports);
            (t!(numbered_shot, number = analysis.turn(step), shot), analysis.is_lucky(step))
        };
        let (shot, is_lucky) = untrack(|| state.with_analysis(tell));
        let title = if is_lucky && mark == Mark::Aim { t!(lucky_guess) } else { title };
        let open = move |_| {
            state.step.set(Some(step));
            focus_slider();
        };
        view! {
            <button type="button" class="button" on:click=open>
                {mark.icon()}
                <span>{title} " " <small>{shot}</small></span>
            </button>
        }
    };
    let start_quiz = move || state.start_quiz();
    dynamic(move || {
        // Both sides may have the same steps, with other shots at them.
        state.side.track();
        let highlights = highlights.get()?;
        let sequel = match highlights.worst {
            Some(_) if untrack(|| state.with_analysis(Quiz::of)).is_none() => ().into_any(),
            Some(_) => {
                view! { <Button label=t!(find_better) class="primary" on_press=start_quiz /> }
                    .into_any()
            }
            None => paragraph("quiet", t!(flawless)),
        };
        Some(
            view! { <div class="highlights">{highlights.marked().map(card).collect_view()} {sequel}</div> },
        )
    })
}
