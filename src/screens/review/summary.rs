//! A reviewed game in figures and sentences.

use battleship_core::{Mode, Square};
use battleship_engine::Habits;
use leptos::prelude::*;

use super::Study;
use crate::{
    board::{Board, Scene},
    text::text,
    widgets::{Button, Choice, Choices, live, live_picture, live_text, paragraph},
};

/// Chooses whose shots to look at, and shows each side's accuracy as it is worked out.
pub fn sides(study: Study, names: &[String; 2]) -> AnyView {
    let choice = |side: usize| {
        let accuracy = move || {
            let score = study.analyses.read()[side].accuracy();
            (text().accuracy)(&score.map_or("–".to_owned(), |score| format!("{score}%")))
        };
        Choice {
            label: names[side].clone(),
            picture: Some(view! { <b>{live_text(accuracy)}</b> }.into_any()),
        }
    };
    let progress = move || {
        let analyses = study.analyses.read();
        let total: usize = analyses.iter().map(|it| it.judgements.len()).sum();
        let done: usize = analyses.iter().map(|it| it.judged().count()).sum();
        (done < total).then(|| {
            view! { <progress aria-label=text().analysing max=total.to_string() value=done.to_string() /> }
        })
    };
    view! {
        <div class="sides">
            <Choices
                legend=text().side_legend
                choices=(0..study.analyses.read_untracked().len()).map(choice).collect()
                selected=move || Some(study.at.get().0)
                on_pick=move |side: usize| study.at.set((side, 0))
            />
            {live_picture(progress)}
        </div>
    }
    .into_any()
}

pub fn costliest(study: Study) -> AnyView {
    let found = Memo::new(move |_| {
        study.with_analysis(|analysis, _| {
            let describe = |step: usize| {
                let (shot, why) =
                    (analysis.knowledge.shots()[step], text().criticism(analysis, step)?);
                Some((step, (text().costly_shot)(step + 1, shot.square, &why)))
            };
            let is_done = analysis.first_unjudged().is_none();
            is_done
                .then(|| analysis.costliest().into_iter().filter_map(describe).collect::<Vec<_>>())
        })
    });
    let item = move |(step, label): (usize, String)| {
        view! { <Button label class="row" on_press=move || study.go(step) /> }
    };
    let list = move || match found.get() {
        None => paragraph("quiet", text().analysing),
        Some(found) if found.is_empty() => paragraph("quiet", text().flawless),
        Some(found) => found.into_iter().map(item).collect_view().into_any(),
    };
    view! { <section><h2>{text().costliest}</h2>{live(list)}</section> }.into_any()
}

/// On Admiral's side: where this player had hidden in the games that it remembered.
pub fn memory(study: Study, mode: Mode, habits: &Habits) -> Option<AnyView> {
    let grid = mode.grid();
    let mut times = vec![0; grid.area()];
    for square in habits.lessons(mode).flat_map(|lesson| lesson.fleet.squares()) {
        times[grid.index(square)] += 1;
    }
    let most = times.iter().copied().max().filter(|&most| most > 0)?;
    let is_favourite = |square: &Square| times[grid.index(*square)] == most;
    let favourites: Vec<_> = grid.squares().filter(is_favourite).take(5).collect();
    let sentence =
        (text().remembered)(habits.lessons(mode).count(), &text().squares(&favourites), most);
    let scene = Signal::stored(Scene::tally(mode, &times));

    let is_admirals_side = Memo::new(move |_| study.at.get().0 == 1);
    Some(live(move || {
        let sentence = paragraph("", sentence.clone());
        is_admirals_side.get().then(|| {
            view! {
                <section class="memory">
                    <h2>{text().admirals_memory}</h2>
                    {sentence}
                    <Board scene label=text().admirals_memory pans=true />
                </section>
            }
        })
    }))
}
