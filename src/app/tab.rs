//! What a tap would do next, kept through a reload of this tab but out of the save.

use battleship_profile::store::Storage;
use leptos::prelude::*;

use crate::platform::storage::Area;

/// A signal that starts as it was last left under this name, if that was for the same `owner`.
pub fn kept_in_tab<T: Clone + Send + Sync + 'static>(
    name: &'static str,
    owner: String,
    read: fn(&str) -> Option<T>,
    write: fn(T) -> String,
) -> RwSignal<Option<T>> {
    let kept = Area::Tab.get(name).and_then(|text| read(text.strip_prefix(&owner)?));
    let signal = RwSignal::new(kept);
    Effect::new(move |_| {
        let text = signal.get().map(|value| format!("{owner}{}", write(value)));
        Area::Tab.set(name, text.as_deref());
    });
    signal
}
