//! The fleet along the top of the board, from where a ship or a plane can be picked up.

use leptos::{ev::PointerEvent, prelude::*};
use web_sys::Element;

use super::state::DeployState;
use crate::{
    remount::RemountedText,
    skin::{Silhouette, Skin},
    text::{self, t},
};

#[component]
pub(super) fn Tray(state: DeployState) -> impl IntoView {
    let slots = (0..state.setup.unit_count()).map(|index| view! { <Slot state index /> });
    view! {
        <div class="tab tray" class:unfinished=move || state.is_unfinished() role="group" aria-label=t!(tray, id = text::craft(state.setup))>
            {slots.collect_view()}
        </div>
    }
}

#[component]
fn Slot(state: DeployState, index: usize) -> impl IntoView {
    let (setup, unit) = (state.setup, state.setup.unit(index));
    let place = move || state.saved.read().draft().places()[index];
    let name = move || {
        let whereabouts = text::place(setup.grid(), unit, place(), state.is_upright());
        format!("{}{}{whereabouts}", text::unit(setup, index), t!(comma))
    };
    let pick = move || _ = state.change(&|deployment| Some(deployment.pick(index)));
    let start_drag = move |event: PointerEvent| {
        // Lets the board under a moving finger hear of it.
        event_target::<Element>(&event).release_pointer_capture(event.pointer_id()).ok();
        pick();
    };
    view! {
        <button
            class="repeats"
            class:placed=move || place().is_some()
            style=("--size", unit.size().to_string())
            aria-pressed=move || state.saved.read().hand().is_some_and(|it| it.unit == index).to_string()
            on:pointerdown=start_drag
            on:click=move |_| pick()
        >
            <Silhouette skin=Skin::of(setup) unit />
            <span class="unseen"><RemountedText text=name /></span>
        </button>
    }
}
