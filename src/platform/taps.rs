//! Stops stray input before any control hears of it: the second half of a double tap, a second
//! finger, and a key held down.

use std::cell::Cell;

use leptos::prelude::{event_target, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent, PointerEvent};

use super::page;

const SOON_MS: f64 = 350.0;
const NEAR_PX: i32 = 28;

/// Controls after which something else may lie under the finger. Squares guard themselves, since
/// a second tap on one can be meant, and so can one on a button marked `repeats`.
const ONE_AT_A_TIME: &str = "a, button:not([data-square], .repeats), dialog input[type=radio]";

#[derive(Clone, Copy)]
struct Tap {
    time: f64,
    x: i32,
    y: i32,
}

impl Tap {
    fn of(event: &Event) -> Self {
        let event: &MouseEvent = event.unchecked_ref();
        Self { time: event.time_stamp(), x: event.client_x(), y: event.client_y() }
    }

    fn echoes(self, first: Self) -> bool {
        let distance = (self.x - first.x).abs().max((self.y - first.y).abs());
        (0.0..SOON_MS).contains(&(self.time - first.time)) && distance < NEAR_PX
    }
}

thread_local! {
    static LAST_PRESS: Cell<Option<Tap>> = const { Cell::new(None) };
}

pub fn stop_strays() {
    for name in ["pointerdown", "pointermove", "pointerup", "pointercancel", "pointerleave"] {
        stop(name, |event| !event.unchecked_ref::<PointerEvent>().is_primary());
    }
    // These would begin a drag, or move the focus into a field.
    stop("pointerdown", is_double_press);
    stop("mousedown", is_double_press);
    stop("click", is_second_click);
    // Enter held down must not fire, confirm and press Ready in one go.
    stop("keydown", |event| {
        event.dyn_ref().is_some_and(|key: &KeyboardEvent| key.repeat() && key.key() == "Enter")
    });
}

fn stop(name: &str, is_stray: fn(&Event) -> bool) {
    page::intercept(&window(), name, move |event| {
        if is_stray(&event) {
            event.prevent_default();
            event.stop_immediate_propagation();
        }
    });
}

fn is_double_press(event: &Event) -> bool {
    LAST_PRESS.get().is_some_and(|first| Tap::of(event).echoes(first))
}

fn is_second_click(event: &Event) -> bool {
    // Keys and screen readers click too, and count no presses.
    if event.unchecked_ref::<MouseEvent>().detail() == 0 {
        return false;
    }
    let is_second = is_double_press(event);
    if !is_second {
        let control = event_target::<Element>(event).closest(ONE_AT_A_TIME).ok().flatten();
        LAST_PRESS.set(control.map(|_| Tap::of(event)));
    }
    is_second
}
