use battleship_core::Setup;
use battleship_engine::Advice;
use leptos::prelude::*;

use crate::{
    board::{HEAT_LEVELS, heat_range},
    text::{percent, t},
};

/// What the heatmap's shades stand for.
pub fn legend(setup: Setup, advice: &Advice) -> AnyView {
    let meaning = if setup.has_planes() { t!(nose_chance) } else { t!(ship_chance) };
    let (coolest, hottest) = heat_range(&advice.vital);
    if hottest == 0 {
        return ().into_any();
    }
    if percent(coolest) == percent(hottest) {
        return view! { <p class="legend"><span>{meaning}</span> <span>{percent(hottest)}</span></p> }.into_any();
    }
    let swatches = HEAT_LEVELS.into_iter().map(|class| view! { <i class=class /> });
    view! {
        <p class="legend">
            <span>{meaning}</span>
            <span>{percent(coolest)} " " {swatches.collect_view()} " " {percent(hottest)}</span>
        </p>
    }
    .into_any()
}
