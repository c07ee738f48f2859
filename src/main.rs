//! The game in the browser. `docs/architecture.md` is the map.

mod app;
mod board;
mod model;
mod platform;
mod route;
mod scenes;
mod screens;
mod state;
mod text;
mod widgets;

use wasm_bindgen::JsCast;

#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    platform::page::log_panics();
    let root = platform::page::find("#app").expect("index.html has a root for the app");
    // Until now it held the still picture of Home that shows while this code loads.
    root.set_text_content(None);
    leptos::mount::mount_to(root.unchecked_into(), app::Shell).forget();
}
