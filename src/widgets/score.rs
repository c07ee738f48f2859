use battleship_core::{BySide, Side};
use leptos::prelude::*;

use super::player_colour;

/// The running score of Pass & Play, between the players' names.
#[component]
#[expect(clippy::needless_pass_by_value, reason = "a component owns its props")]
pub fn Score(names: BySide<String>, wins: BySide<u32>) -> impl IntoView {
    let name = |side| view! { <span data-player=player_colour(side)>{names[side].clone()}</span> };
    let figures = format!(" {} – {} ", wins[Side::One], wins[Side::Two]);
    view! { <p class="score">{name(Side::One)} <b>{figures}</b> {name(Side::Two)}</p> }
}
