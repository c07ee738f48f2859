//! Shots in each game, oldest first, against each level's mean.

use battleship_engine::Level;
use battleship_profile::{
    game::game_kind::GameKind,
    progress::player_record::{Entry, PlayerRecord},
};
use leptos::prelude::*;

use crate::{
    skin::path,
    text::{self, t, tenths},
};

const WIDTH: usize = 140;
const HEIGHT: usize = 150;
const MARGIN: usize = 8;
const LINE_OF_TEXT: usize = 13;

#[component]
pub fn Trend(record: Memo<PlayerRecord>, kind: GameKind) -> impl IntoView {
    let record = record.read();
    // A game that was lost or given up says nothing of how many shots it would have taken.
    let games: Vec<_> =
        record.games().iter().filter(|it| it.kind == kind && it.is_cleared()).collect();
    let means = || {
        Level::ALL
            .iter()
            .filter_map(|&level| Some((level, usize::from(level.mean_shots_in(kind.rules())?))))
    };
    let shots = |entry: &Entry| usize::from(entry.shots) * 10;
    let all = || games.iter().map(|entry| shots(entry)).chain(means().map(|(_, mean)| mean));
    let (least, most) = (all().min().unwrap_or(0), all().max().unwrap_or(0));
    // Room is left below for labels that are pushed down by those above.
    let y =
        |tenths: usize| MARGIN + (most - tenths) * (HEIGHT - 6 * MARGIN) / (most - least).max(1);

    let dot = |(index, entry): (usize, &&Entry)| {
        let x = WIDTH * (2 * index + 1) / (2 * games.len());
        format!("M{x} {}m-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0", y(shots(entry)))
    };
    let dots = games.iter().enumerate().map(dot).collect();
    let mut lowest_label = 0;
    let level = |(level, mean): (Level, usize)| {
        lowest_label = y(mean).max(lowest_label + LINE_OF_TEXT);
        view! {
            {path("axis", format!("M0 {}H{WIDTH}L{} {lowest_label}", y(mean), WIDTH + MARGIN))}
            <text x=(WIDTH + MARGIN + 2).to_string() y=(lowest_label + 3).to_string()>
                {format!("{} {}", text::level(level), tenths(mean as u64))}
            </text>
        }
    };
    let levels = means().map(level).collect_view();
    let title = t!(turns_over_time, id = text::counted_in(kind.setup()));
    (!games.is_empty()).then(|| {
        view! {
            <h2>{title}</h2>
            <figure class="trend">
                <svg viewBox=format!("0 0 260 {HEIGHT}") role="img" aria-label=title>{levels} {path("won", dots)}</svg>
                <figcaption>{t!(about_trend)}</figcaption>
            </figure>
        }
    })
}
