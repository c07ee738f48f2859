use battleship_core::Setup;
use battleship_engine::Advice;
use leptos::prelude::*;

use crate::{
    board::{HEAT_LEVELS, heat_range},
    text::{percent, t},
};

/// What the heatmap's shades stand for. With no square shaded, there is nothing to draw.
#[component]
#[expect(clippy::needless_pass_by_value, reason = "a component owns its props")]
pub fn Legend(setup: Setup, advice: Advice) -> impl IntoView {
    let meaning = if setup.has_planes() { t!(nose_chance) } else { t!(ship_chance) };
    let (coolest, hottest) = heat_range(&advice.vital);
    let up_to = (percent(coolest) != percent(hottest)).then(|| {
        view! { {percent(coolest)} " " {HEAT_LEVELS.map(|class| view! { <i class=class /> })} " " }
    });
    (hottest > 0).then(|| {
        view! { <p class="legend chip">{meaning} " " <span>{up_to} {percent(hottest)}</span></p> }
    })
}
