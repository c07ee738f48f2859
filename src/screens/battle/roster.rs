//! What is left of each fleet. It is drawn from the answers alone, so it shows no hidden damage.

use battleship_core::{Announce, Battle, Knowledge, Side};
use leptos::prelude::*;

use crate::{
    live::{live, paragraph},
    model::pencil::trial_plane,
    skin::{Silhouette, Skin},
    text::{self, t},
};

/// `names` head the enemy's roster, then this side's.
#[component]
pub fn Rosters(battle: RwSignal<Battle>, side: Side, names: [String; 2]) -> AnyView {
    let setup = battle.read_untracked().setup();
    let roster = |(shooter, title): (Side, String)| {
        battle.read_untracked().knowledge(shooter)?;
        let known =
            Memo::new(move |_| battle.read().knowledge(shooter).expect("checked above").clone());
        let body = match setup.announce() {
            Announce::Nothing => live(move || scoreboard(&known.read())),
            Announce::Sinkings | Announce::Noses => units(known),
        };
        Some(view! { <section><h2>{title}</h2>{body}</section> })
    };
    let key = trial_plane(setup).map(|unit| {
        view! { <div class="key" role="img" aria-label=text::plane_shape(unit)><Silhouette skin=Skin::of(setup) unit /></div> }
    });
    let rosters = [side, !side].into_iter().zip(names).filter_map(roster).collect_view();
    view! { <div class="rosters">{rosters} {key}</div> }.into_any()
}

fn units(knowledge: Memo<Knowledge>) -> AnyView {
    let setup = knowledge.read().setup();
    let item = |(index, &unit)| {
        let is_gone = Memo::new(move |_| knowledge.read().is_destroyed(index));
        live(move || {
            view! {
                <li class=if is_gone.get() { "gone" } else { "" }>
                    <Silhouette skin=Skin::of(setup) unit />
                    <span class="name">{text::unit(setup, index)}</span>
                    <span class="unseen">{if is_gone.get() { t!(destroyed) } else { "" }}</span>
                </li>
            }
        })
    };
    let items = setup.units().iter().enumerate().map(item).collect_view();
    view! { <ul class=if setup.has_planes() { "planes" } else { "" }>{items}</ul> }.into_any()
}

fn scoreboard(knowledge: &Knowledge) -> AnyView {
    let last = knowledge.shots().last().map_or("–".to_owned(), |shot| shot.square.to_string());
    vec![
        paragraph("hits", text::progress(knowledge)),
        paragraph("", t!(shots_fired, count = knowledge.shots().len())),
        paragraph("", t!(last_square, square = last)),
    ]
    .into_any()
}
