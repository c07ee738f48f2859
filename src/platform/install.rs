//! Installing the game as an app.

use js_sys::Reflect;
use leptos::prelude::window;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = battleship)]
extern "C" {
    /// Whether the browser has offered to.
    #[wasm_bindgen(js_name = canInstall)]
    pub fn is_offered() -> bool;

    #[wasm_bindgen(js_name = acceptInstall)]
    pub fn accept();
}

/// Whether this is a browser on an iPhone or iPad, where only the player can do it.
pub fn is_by_hand() -> bool {
    let navigator = window().navigator();
    let is_in_browser = Reflect::get(&navigator, &"standalone".into()) == Ok(JsValue::FALSE);
    is_in_browser && navigator.max_touch_points() > 0
}
