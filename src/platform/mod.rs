//! The browser's services, each behind a few plain functions.

pub mod audio;
pub mod clock;
pub mod files;
pub mod install;
pub mod language;
pub mod ledger;
pub mod notifications;
pub mod page;
pub mod picture;
mod postcard;
pub mod random;
pub mod share;
pub mod socket;
pub mod still_home;
pub mod storage;
pub mod sway;
pub mod taps;
pub mod updates;
pub mod worker;

use wasm_bindgen::JsValue;

/// Whether this browser has the property. Calling one that it lacks would throw.
fn has(object: &JsValue, property: &str) -> bool {
    js_sys::Reflect::get(object, &property.into()).is_ok_and(|value| value.is_truthy())
}
