//! Keeps a stray tap from pressing a button on a screen that has come up by itself.

use gloo_timers::callback::Timeout;
use leptos::{ev, prelude::*};

/// Longer than the gap between the taps of someone who is still firing.
pub const AFTER_FIRING_MS: u32 = 800;

thread_local! {
    static IS_GUARDED: ArcRwSignal<bool> = ArcRwSignal::default();
}

/// Keeps every button unavailable until that long has passed without a tap.
pub fn guard_buttons_for(quiet_ms: u32) {
    let set = |is_guarded| IS_GUARDED.with(|signal| signal.set(is_guarded));
    let tapped = Trigger::new();
    set(true);
    // Each run drops the timer of the last.
    Effect::new(move |_| {
        tapped.track();
        Timeout::new(quiet_ms, move || set(false))
    });
    // The press of a second tap never gets this far, but its lift does.
    let listener = window_event_listener(ev::pointerup, move |_| tapped.notify());
    on_cleanup(move || {
        listener.remove();
        set(false);
    });
}

pub(super) fn is_guarded() -> bool {
    IS_GUARDED.with(ArcRwSignal::get)
}
