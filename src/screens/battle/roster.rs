//! What is left of each fleet. It is drawn from the answers alone, so it shows no hidden damage.

use battleship_core::{Announce, Game, Knowledge, Shot, Side};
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
        let known = move || game.read().hunt(shooter).map(|hunt| hunt.knowledge().clone());
        // A scoreboard changes with each of its side's shots, and a list only when a unit is lost.
        let keeps_score = mode.announce() == Announce::Nothing;
        let changes = Memo::new(move |_| {
            let is_news = |shot: &&Shot| keeps_score || shot.answer.destroyed();
            known().map_or(0, |known| known.shots().iter().filter(is_news).count())
        });
        let body = live(move || {
            // Reading it is what subscribes.
            changes.get();
            untrack(known).as_ref().map(if keeps_score { scoreboard } else { units })
        });
        Some(view! { <section><h2>{title}</h2>{body}</section> })
    };
    let key = trial_plane(mode).map(|unit| {
        view! { <div class="key" role="img" aria-label=(text().plane_shape)(mode)><Silhouette mode unit /></div> }
    });
    let rosters = [side, !side].into_iter().zip(names).filter_map(roster).collect_view();
    view! { <div class="rosters">{rosters} {key}</div> }.into_any()
}

fn units(knowledge: &Knowledge) -> AnyView {
    let mode = knowledge.mode();
    let item = |(index, &unit)| {
        let is_gone = is_destroyed(knowledge, index);
        view! {
            <li class=if is_gone { "gone" } else { "" }>
                <Silhouette mode unit />
                <span class="name">{text().unit(mode, index)}</span>
                <span class="unseen">{if is_gone { text().destroyed } else { "" }}</span>
            </li>
        }
    };
    view! { <ul>{mode.units().iter().enumerate().map(item).collect_view()}</ul> }.into_any()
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
