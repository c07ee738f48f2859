//! The older dialect, for the screens that are still written in it.

use leptos::prelude::*;

pub use crate::remount::remounted as dynamic;
use crate::remount::{RemountedText, Sentence};

pub fn dynamic_text(words: impl Fn() -> String + Send + Sync + 'static) -> AnyView {
    view! { <RemountedText text=Signal::derive(words) /> }.into_any()
}

pub fn effect<T: 'static>(run: impl FnMut(Option<T>) -> T + 'static) {
    Effect::new(run);
}

pub fn paragraph(class: &'static str, text: impl Into<String>) -> AnyView {
    let text: String = text.into();
    view! { <p class=class><Sentence text /></p> }.into_any()
}
