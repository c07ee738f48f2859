use leptos::prelude::window;
use wasm_bindgen::JsCast;
use web_sys::{DomException, ShareData};

use super::has;

#[derive(Clone, Copy, PartialEq)]
pub enum Shared {
    /// The share sheet opened. What the player did there is their business.
    Offered,
    Copied,
    Failed,
}

/// Tries the share sheet, then the clipboard.
pub async fn share(text: &str) -> Shared {
    let navigator = window().navigator();
    if has(&navigator, "share") {
        let data = ShareData::new();
        data.set_text(text);
        let was_dismissed = |error: &DomException| error.name() == "AbortError";
        match navigator.share_with_data(&data).await {
            Err(error) if !error.dyn_ref().is_some_and(was_dismissed) => {}
            _ => return Shared::Offered,
        }
    }
    if has(&navigator, "clipboard") && navigator.clipboard().write_text(text).await.is_ok() {
        Shared::Copied
    } else {
        Shared::Failed
    }
}
