//! Work that only one of the site's tabs may do at a time.

use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::future_to_promise;

use super::has;

#[wasm_bindgen(js_namespace = ["navigator", "locks"])]
extern "C" {
    #[wasm_bindgen(catch)]
    async fn request(name: &str, callback: &JsValue) -> Result<JsValue, JsValue>;
}

/// Waits for the lock of that name, and holds it until the work is done. A page on plain HTTP, or
/// one whose storage is blocked, has no locks and does the work at once.
pub async fn exclusively(name: &str, work: impl AsyncFn() + Copy + 'static) {
    let callback = Closure::once_into_js(move || {
        future_to_promise(async move {
            work().await;
            Ok(JsValue::UNDEFINED)
        })
    });
    if !has(&window().navigator(), "locks") || request(name, &callback).await.is_err() {
        work().await;
    }
}
