//! What is left of each fleet. It is drawn from the answers alone, so it shows no hidden damage.

use battleship_core::{Announce, Game, Knowledge, Side};
use leptos::prelude::*;

use super::exchange::is_destroyed;
use crate::{
    board::Silhouette,
    model::pencil::trial_plane,
    text::text,
    widgets::{live, paragraph},
};

/// `names` head the enemy's roster, then this side's.
#[component]
pub fn Rosters(game: Memo<Game>, side: Side, names: [String; 2]) -> AnyView {
    let mode = game.read().rules().mode;
    let roster = |(shooter, title): (Side, String)| {
        game.read().hunt(shooter)?;
        let known = Memo::new(move |_| {
            game.read().hunt(shooter).expect("checked above").knowledge().clone()
        });
        let body = match mode.announce() {
            Announce::Nothing => live(move || scoreboard(&known.read())),
            Announce::Sinkings | Announce::Noses => units(known),
        };
        Some(view! { <section><h2>{title}</h2>{body}</section> })
    };
    let key = trial_plane(mode).map(|unit| {
        view! { <div class="key" role="img" aria-label=(text().plane_shape)(mode)><Silhouette mode unit /></div> }
    });
    let rosters = [side, !side].into_iter().zip(names).filter_map(roster).collect_view();
    view! { <div class="rosters">{rosters} {key}</div> }.into_any()
}

fn units(knowledge: Memo<Knowledge>) -> AnyView {
    let mode = knowledge.read().mode();
    let item = |(index, &unit)| {
        let is_gone = Memo::new(move |_| is_destroyed(&knowledge.read(), index));
        live(move || {
            view! {
                <li class=if is_gone.get() { "gone" } else { "" }>
                    <Silhouette mode unit />
                    <span class="name">{text().unit(mode, index)}</span>
                    <span class="unseen">{if is_gone.get() { text().destroyed } else { "" }}</span>
                </li>
            }
        })
    };
    let items = mode.units().iter().enumerate().map(item).collect_view();
    view! { <ul class=if mode.has_planes() { "planes" } else { "" }>{items}</ul> }.into_any()
}

fn scoreboard(knowledge: &Knowledge) -> AnyView {
    let last = knowledge.shots().last().map_or("–".to_owned(), |shot| shot.square.to_string());
    vec![
        paragraph("hits", text().progress(knowledge)),
        paragraph("", (text().shots_fired)(knowledge.shots().len())),
        paragraph("", (text().last_square)(&last)),
    ]
    .into_any()
}
