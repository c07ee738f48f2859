//! The game in the browser. `docs/architecture.md` is the map.

mod app;
mod board;
mod marking;
mod platform;
mod play;
mod remount;
mod scenes;
mod screens;
mod skin;
mod text;
mod widgets;

use wasm_bindgen::JsCast;

#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    platform::page::log_panics();
    let root = platform::page::find("#app").expect("index.html has a root for the app");
    wasm_bindgen_futures::spawn_local(app::shell::start(root.unchecked_into()));
}
