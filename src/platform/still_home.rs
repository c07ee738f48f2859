//! The picture of Home that `boot/still-home.js` shows until the program has arrived.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = battleship)]
extern "C" {
    /// Waits for any tap on the picture to end.
    #[wasm_bindgen(js_name = handOver)]
    pub async fn hand_over() -> HandOver;
}

#[wasm_bindgen]
extern "C" {
    /// What the player did on the picture.
    pub type HandOver;

    #[wasm_bindgen(method, getter)]
    pub fn game(this: &HandOver) -> Option<String>;

    #[wasm_bindgen(method, getter)]
    pub fn opponent(this: &HandOver) -> Option<String>;

    #[wasm_bindgen(method, getter = hasPressedPlay)]
    pub fn has_pressed_play(this: &HandOver) -> bool;

    /// A selector for the control that had the focus.
    #[wasm_bindgen(method, getter)]
    pub fn focused(this: &HandOver) -> Option<String>;
}
