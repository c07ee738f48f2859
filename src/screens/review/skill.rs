//! Skill and luck across a game: a bar for each shot's score, and a line for luck so far.

use battleship_engine::{Advice, Grade};
use battleship_profile::study::review::Analysis;
use leptos::prelude::*;

use super::ReviewState;
use crate::{
    remount::remounted,
    skin::path,
    text::{self, t},
};

/// Each shot is this wide, and the chart 100 high, before it is stretched to fit.
const SHOT: usize = 10;

#[component]
pub fn SkillAndLuck(state: ReviewState) -> impl IntoView {
    remounted(move || state.with_analysis(|analysis| chart(analysis, state.step.get())))
}

fn chart(analysis: &Analysis, step: Option<usize>) -> Option<impl IntoView + use<>> {
    if analysis.judgements.is_empty() {
        return None;
    }
    let width = analysis.judgements.len() * SHOT;
    let bars = |(class, grades): (&'static str, &[Grade])| {
        let graded = analysis.judged().filter(|(_, it)| grades.contains(&it.grade));
        let bar = |(step, score): (usize, u8)| {
            format!("M{} 100v-{}h8V100z", step * SHOT + 1, score.max(6))
        };
        path(class, graded.map(|(step, it)| bar((step, it.score))).collect())
    };
    let bands: [(_, &[_]); 3] = [
        ("sound", &[Grade::Best, Grade::Good]),
        ("inaccuracy", &[Grade::Inaccuracy]),
        ("mistake", &[Grade::Mistake]),
    ];

    let luck = analysis.luck();
    let one_hit = i32::from(Advice::CERTAIN);
    let reach = luck.iter().map(|it| it.abs()).fold(one_hit, i32::max);
    let point = |(step, luck): (usize, &i32)| {
        format!("L{} {}", step * SHOT + SHOT / 2, 50 - luck * 45 / reach)
    };
    let line: String = luck.iter().enumerate().map(point).collect();
    let total = text::luck(analysis.knowledge.setup(), luck.last().copied().unwrap_or(0));
    let now = step.map(|step| path("now", format!("M{} 0V100", step * SHOT + SHOT / 2)));

    Some(view! {
        <figure class="skill">
            <svg viewBox=format!("0 0 {width} 100") preserveAspectRatio="none" aria-hidden="true">
                {bands.into_iter().map(bars).collect_view()}
                {path("axis", format!("M0 50H{width}"))}
                {path("luck", format!("M0 50{line}"))}
                {now}
            </svg>
            <figcaption><b>{total}</b> " " {t!(skill_and_luck)}</figcaption>
        </figure>
    })
}
