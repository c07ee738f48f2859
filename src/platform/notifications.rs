//! Telling the player of something while the page is in the background.

use js_sys::Promise;
use leptos::{prelude::window, task::spawn_local};
use wasm_bindgen::prelude::*;
use web_sys::{
    Notification, NotificationOptions, NotificationPermission, ServiceWorkerRegistration,
};

use super::{has, page, storage, updates};

#[wasm_bindgen(js_namespace = navigator)]
extern "C" {
    #[wasm_bindgen(catch, js_name = setAppBadge)]
    fn set_app_badge(count: usize) -> Result<Promise, JsValue>;
}

/// A phone or a tablet freezes a page in the background within a minute, so it could tell of nothing.
pub fn are_possible() -> bool {
    !page::is_touched() && has(&window(), "Notification") && updates::container().is_some()
}

pub fn are_allowed() -> bool {
    are_possible() && Notification::permission() == NotificationPermission::Granted
}

/// Call during the tap that asked for them. Says whether the player allowed them.
pub async fn ask_permission() -> bool {
    if let Ok(answer) = Notification::request_permission() {
        answer.await.ok();
    }
    if are_allowed() {
        // Chrome grants this to a site that may notify, though it refused it before.
        storage::ask_to_persist();
    }
    are_allowed()
}

/// Shows one in place of any other with that tag. A tap on it opens the address.
pub fn show(tag: &str, title: String, body: &str, address: &str) {
    let options = NotificationOptions::new();
    options.set_tag(tag);
    options.set_renotify(true);
    options.set_body(body);
    options.set_data(&address.into());
    // Phones show only those that come through the service worker.
    let shown = async move {
        let registration = updates::container()?.ready().ok()?.await.ok()?;
        let registration: ServiceWorkerRegistration = registration.unchecked_into();
        registration.show_notification_with_options(&title, &options).ok()?.await.ok()
    };
    spawn_local(async { drop(shown.await) });
}

/// Puts the number on the icon of an installed app. Zero takes it off.
pub fn set_badge(count: usize) {
    if let Ok(done) = set_app_badge(count) {
        spawn_local(async { drop(done.await) });
    }
}
