//! Buttons that wake only once the fingers have stopped, for screens that come up by themselves.

use gloo_timers::callback::Timeout;
use leptos::{ev, prelude::*};

#[derive(Clone, Copy)]
struct Armed(RwSignal<bool>);

/// Keeps the screen's buttons unavailable until that long has passed without a tap.
pub fn arm_after(quiet_ms: u32) {
    let (is_armed, tapped) = (RwSignal::new(false), Trigger::new());
    provide_context(Armed(is_armed));
    // Each run drops the timer of the last.
    Effect::new(move |_| {
        tapped.track();
        (!is_armed.get_untracked()).then(|| Timeout::new(quiet_ms, move || is_armed.set(true)))
    });
    let listener = window_event_listener(ev::pointerdown, move |_| tapped.notify());
    on_cleanup(move || listener.remove());
}

/// Whether the buttons here are awake, on a screen that makes them wait.
pub(super) fn armed() -> Option<RwSignal<bool>> {
    use_context().map(|Armed(is_armed)| is_armed)
}
