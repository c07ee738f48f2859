//! Recognises the second half of a double tap, once the first half has changed the screen.

use std::cell::Cell;

use web_sys::MouseEvent;

const SOON_MS: f64 = 350.0;
const NEAR_PX: i32 = 20;

thread_local! {
    /// When and where the last button that is not a square was tapped.
    static LAST_PRESS: Cell<(f64, i32, i32)> = const { Cell::new((f64::MIN, 0, 0)) };
}

pub fn note_press(click: &MouseEvent) {
    LAST_PRESS.set((click.time_stamp(), click.client_x(), click.client_y()));
}

/// Whether this tap was meant for a button that was here a moment ago.
pub fn is_echo(click: &MouseEvent) -> bool {
    let (time, x, y) = LAST_PRESS.get();
    let distance = (click.client_x() - x).abs().max((click.client_y() - y).abs());
    click.detail() > 0 && click.time_stamp() - time < SOON_MS && distance < NEAR_PX
}
