//! Moving from the story through the shots, by slider, buttons and arrow keys.

use leptos::{ev, prelude::*};
use web_sys::Element;

use super::ReviewState;
use crate::{
    platform::page,
    text::t,
    widgets::{Button, Icon},
};

/// These have their own use for the arrow keys.
const TAKES_ARROWS: &str = "input, dialog, .wide .sea";

#[component]
pub fn Stepper(state: ReviewState) -> impl IntoView {
    // On the window, since after a reload nothing on the screen has the focus.
    let listener = window_event_listener(ev::keydown, move |event| {
        let shots = match event.key().as_str() {
            "ArrowLeft" => -1,
            "ArrowRight" => 1,
            _ => return,
        };
        let is_taken = matches!(event_target::<Element>(&event).closest(TAKES_ARROWS), Ok(Some(_)));
        if !(is_taken || event.alt_key() || event.ctrl_key() || event.meta_key()) {
            event.prevent_default();
            state.go_by(shots);
        }
    });
    on_cleanup(move || listener.remove());

    let count = Memo::new(move |_| state.shot_count());
    view! {
        <div class="stepper">
            <Button label=t!(previous) class="round repeats" icon=Icon::Previous on_press=move || state.go_by(-1) />
            <input
                type="range"
                aria-label=t!(shot_slider)
                min="0"
                max=move || count.get().to_string()
                prop:value=move || state.number().to_string()
                on:input=move |event| state.go_to(event_target_value(&event).parse().unwrap_or(0))
            />
            <Button label=t!(next) class="round repeats" icon=Icon::Next on_press=move || state.go_by(1) />
        </div>
    }
}

pub fn focus_slider() {
    page::focus("[type=range]");
}
