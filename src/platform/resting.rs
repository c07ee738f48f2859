//! Stills the scenery while nobody is there to see it move.

use std::{cell::Cell, rc::Rc};

use gloo_timers::callback::Timeout;
use leptos::prelude::{document, window};

use super::page;

const AWAKE_MS: u32 = 30_000;

/// Keeps `data-resting` on the page while it is hidden, or has not been touched for a while.
pub fn follow_attention() {
    let timer = Rc::new(Cell::new(None));
    let wake = move || {
        set_resting(page::is_hidden());
        timer.set(Some(Timeout::new(AWAKE_MS, || set_resting(true))));
    };
    wake();
    for event in ["pointerdown", "keydown", "visibilitychange"] {
        let wake = wake.clone();
        page::listen(&window(), event, move |_| wake());
    }
}

fn set_resting(is_resting: bool) {
    if let Some(root) = document().document_element() {
        _ = root.toggle_attribute_with_force("data-resting", is_resting);
    }
}
