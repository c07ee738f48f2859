//! What a patrol adds beneath a board's clues: the mines and whales that are known, and the squares
//! on which a miss would set off a piece of gear.

use battleship_core::Square;
use battleship_patrol::{Decoy, Effect};
use battleship_profile::play::PatrolHunt;
use leptos::prelude::*;

use super::hunt::Hunting;
use crate::play::{ClueOverlay, middle, stamped};

#[component]
pub fn Overlay(hunting: Hunting) -> impl IntoView {
    let Hunting { shown, clues, .. } = hunting;
    let zones = move |class, outline, is_meant: fn(Effect) -> bool| {
        view! { <path class=class d=move || stamped(zone(&shown.read(), is_meant), outline) /> }
    };
    let decoy = |(square, decoy): (Square, Decoy)| {
        let (x, y) = middle(square);
        view! { <image href=format!("patrol-{}.svg", decoy.id()) x=x - 9 y=y - 9 width="18" height="18" /> }
    };
    view! {
        <ClueOverlay clues>
            {zones("free-miss", "m4.4-3v-3q0-1.8 1.5-2.8 1.5 1 1.5 2.8v3z", |it| matches!(it, Effect::Return(_)))}
            {zones("second-clue", "m-8-6a2 2 0 1 0 4 0a2 2 0 1 0-4 0", |it| it == Effect::SpareClue)}
            {zones("dear-miss", "m3 7 2.6-4.6 2.6 4.6z", |it| matches!(it, Effect::Charge(_)))}
            <For each=move || shown.read().hunt.decoys.clone() key=|&(square, _)| middle(square) children=decoy />
        </ClueOverlay>
    }
}

/// Where a miss would have that effect. A piece that would act anywhere shows that on its slot.
fn zone(shown: &PatrolHunt, is_meant: fn(Effect) -> bool) -> impl Iterator<Item = Square> {
    let zones = shown.patrol.slots.iter().filter_map(|slot| slot.on_miss);
    let zones = zones.filter(move |&(zone, effect)| is_meant(effect) && zone != shown.hunt.open);
    zones.flat_map(|(zone, _)| zone.iter())
}
