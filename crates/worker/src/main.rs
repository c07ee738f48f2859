//! The engine in a Web Worker.
//!
//! It says `ready` once, then answers each JSON message `{"id":1,"request":…}` with
//! `{"id":1,"reply":…}`. Anything it cannot read throws, and the page restarts it.

use battleship_engine::{Engine, Reply, Request};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

#[derive(Deserialize)]
struct Incoming {
    id: u32,
    request: Request,
}

#[derive(Serialize)]
struct Outgoing {
    id: u32,
    reply: Reply,
}

fn respond(engine: &mut Engine, message: &str) -> Result<String, JsError> {
    let Incoming { id, request } = serde_json_wasm::from_str(message)?;
    Ok(serde_json_wasm::to_string(&Outgoing { id, reply: engine.answer(&request) })?)
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn main() {
    let mut engine = Engine::new();
    let on_message =
        Closure::<dyn FnMut(_) -> Result<(), JsValue>>::new(move |event: MessageEvent| {
            let message = event.data().as_string().unwrap_or_default();
            let reply = respond(&mut engine, &message)?;
            scope().post_message(&reply.into())
        });
    scope().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    scope().post_message(&"ready".into()).expect_throw("a worker can post text");
}
