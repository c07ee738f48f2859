//! The page's side of the service worker, which `boot.js` registers.

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::window;
use wasm_bindgen::JsCast;
use web_sys::{ServiceWorkerContainer, ServiceWorkerRegistration};

use super::{clock, has, page};

/// Missing over plain HTTP, as on a phone pointed at a development server.
pub(super) fn container() -> Option<ServiceWorkerContainer> {
    let navigator = window().navigator();
    has(&navigator, "serviceWorker").then(|| navigator.service_worker())
}

/// Whether the site's files come from the device.
pub fn is_installed() -> bool {
    container().is_some_and(|container| container.controller().is_some())
}

/// A newer build, downloaded whole and waiting to take over.
#[derive(Clone)]
pub struct Update(ServiceWorkerRegistration);

pub async fn check() -> Option<Update> {
    clock::painted().await;
    let container = container().filter(|_| is_installed())?;
    let registration: ServiceWorkerRegistration =
        container.ready().ok()?.await.ok()?.unchecked_into();
    if page::is_online() {
        registration.update().ok()?.await.ok();
    }
    while registration.installing().is_some() {
        TimeoutFuture::new(250).await;
    }
    registration.waiting().map(|_| Update(registration))
}

impl Update {
    /// Reloads into the new build.
    pub fn apply(&self) {
        match (container(), self.0.waiting()) {
            (Some(container), Some(waiting)) => {
                page::listen(&container, "controllerchange", |_| page::reload());
                waiting.post_message(&"take over".into()).ok();
            }
            // Another tab has let it take over already.
            _ => page::reload(),
        }
    }
}
