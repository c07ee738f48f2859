//! The picture of Home that `boot/still-home.js` shows until the program has arrived.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = battleship)]
extern "C" {
    /// Whether a press on the picture is waiting for the program.
    #[wasm_bindgen(js_name = isPressed)]
    pub fn is_pressed() -> bool;

    /// Keeps a picture for the next visit.
    #[wasm_bindgen(js_name = keepHome)]
    pub fn keep(skin: &str, html: &str);

    #[wasm_bindgen(js_name = handOver)]
    fn hand_over_to(mount: JsValue);
}

/// Calls `mount` between two taps, and then repeats on the real Home what was done on the picture.
pub fn hand_over(mount: impl FnOnce() + 'static) {
    hand_over_to(Closure::once_into_js(mount));
}
