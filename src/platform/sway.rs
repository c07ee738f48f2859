//! Rocks the boats and the water, for as long as someone is there to see it.
//!
//! An endless CSS animation keeps a browser ticking sixty times a second, however few steps it
//! has. So a slow timer moves `data-sway` on, and the styles give each of its values a pose.

use std::{cell::Cell, rc::Rc};

use gloo_timers::future::TimeoutFuture;
use leptos::{prelude::window, task::spawn_local};

use super::page;

const STEP_MS: u32 = 500;
/// Half a minute.
const STEPS_AWAKE: u32 = 60;
const POSES: [&str; 6] = ["1", "2", "3", "2", "1", "0"];

pub fn follow_attention() {
    let steps_left = Rc::new(Cell::new(0));
    let wake = move || {
        if !page::prefers_stillness() && steps_left.replace(STEPS_AWAKE) == 0 {
            spawn_local(sway(steps_left.clone()));
        }
    };
    wake();
    for event in ["pointerdown", "keydown", "visibilitychange"] {
        let wake = wake.clone();
        page::listen(&window(), event, move |_| wake());
    }
}

async fn sway(steps_left: Rc<Cell<u32>>) {
    for pose in POSES.iter().cycle() {
        TimeoutFuture::new(STEP_MS).await;
        page::set_attribute("html", "data-sway", pose);
        steps_left.update(|left| if page::is_hidden() { 0 } else { left - 1 });
        if steps_left.get() == 0 {
            return;
        }
    }
}
