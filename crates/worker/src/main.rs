//! The engine in a Web Worker. A message that it cannot read throws, and the page restarts it.

use battleship_engine::Engine;
use battleship_wire::READY;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn post(message: &str) -> Result<(), JsValue> {
    js_sys::global().unchecked_into::<DedicatedWorkerGlobalScope>().post_message(&message.into())
}

fn main() {
    let mut engine = Engine::new();
    let respond = move |event: MessageEvent| {
        let question = event.data().as_string().unwrap_or_default();
        let response = battleship_wire::respond(&mut engine, &question);
        post(&response.ok_or_else(|| JsError::new("unreadable question"))?)
    };
    let respond = Closure::<dyn FnMut(_) -> Result<(), JsValue>>::new(respond).into_js_value();
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    scope.set_onmessage(Some(respond.unchecked_ref()));
    post(READY).expect_throw("a worker can post text");
}
