//! What changes with the day.

use battleship_profile::{date::Date, progress::streak::Streak};
use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use super::App;
use crate::platform::clock;

impl App {
    /// Subscribes to storage.
    pub fn streak(&self) -> Streak {
        self.changes.progress.track();
        self.store.streak()
    }
}

/// The time, for as long as the screen is open. It is read every second, since a timer set for
/// midnight would sleep with the device.
pub fn follow_clock() -> RwSignal<u32> {
    let now = RwSignal::new(clock::now());
    Effect::new(move |_| {
        now.track();
        Timeout::new(1000, move || now.set(clock::now()))
    });
    now
}

pub fn follow_date() -> Memo<Date> {
    let now = follow_clock();
    Memo::new(move |_| clock::local_date(now.get()))
}
