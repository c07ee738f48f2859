use battleship_core::{BySide, Side};
use leptos::prelude::*;

use crate::widgets::player_colour;

/// The running score of Pass & Play, between the players' names.
pub fn score(names: &BySide<String>, wins: BySide<u32>) -> AnyView {
    let name = |side| view! { <span data-player=player_colour(side)>{names[side].clone()}</span> };
    let figures = format!(" {} – {} ", wins[Side::One], wins[Side::Two]);
    view! { <p class="score">{name(Side::One)} <b>{figures}</b> {name(Side::Two)}</p> }.into_any()
}
