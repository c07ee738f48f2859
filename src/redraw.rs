//! Views and effects that run again when the signals that they read change.
//!
//! Leptos accepts a closure itself, but then compiles its machinery afresh for each one. It also
//! writes to the text nodes that it made, which a page translator has long since replaced.

use leptos::{either::Either, prelude::*};

type Draw = Box<dyn Fn() -> AnyView + Send + Sync>;
/// What is mounted. One type for all of them keeps Leptos from compiling it twice.
pub type Root = Box<dyn FnOnce() -> AnyView>;

/// Replaces its elements at each redraw, so nothing of the last one lingers: no translated text,
/// focus, scroll or animation.
pub fn dynamic<V: IntoAny>(draw: impl Fn() -> V + Send + Sync + 'static) -> AnyView {
    replacing(Box::new(move || draw().into_any()))
}

/// Edits its elements in place, so that they can move. It must hold no words.
pub fn dynamic_picture<V: IntoAny>(draw: impl Fn() -> V + Send + Sync + 'static) -> AnyView {
    editing(Box::new(move || draw().into_any()))
}

/// Words that are replaced only when they change, which is when a live region says them.
pub fn dynamic_text(words: impl Fn() -> String + Send + Sync + 'static) -> AnyView {
    changing_words(Box::new(words))
}

/// Like `Effect::new`: each run is given what the last one returned.
pub fn effect<T: 'static>(mut run: impl FnMut(Option<T>) -> T + 'static) {
    let mut last = None;
    following(Box::new(move || last = Some(run(last.take()))));
}

pub fn paragraph(class: &'static str, text: impl Into<String>) -> AnyView {
    view! { <p class=class>{guard_squares(&text.into())}</p> }.into_any()
}

fn following(mut run: Box<dyn FnMut()>) {
    Effect::new(move |_| run());
}

fn replacing(draw: Draw) -> AnyView {
    // Leptos reuses elements unless the view changes branch.
    let mut is_left = false;
    (move || {
        is_left = !is_left;
        if is_left { Either::Left(draw()) } else { Either::Right(draw()) }
    })
    .into_any()
}

fn editing(draw: Draw) -> AnyView {
    (move || draw()).into_any()
}

fn changing_words(words: Box<dyn Fn() -> String + Send + Sync>) -> AnyView {
    let words = Memo::new(move |_| words());
    dynamic(move || view! { <span>{guard_squares(&words.read())}</span> })
}

/// The text, with the name of each square in it closed to translators.
fn guard_squares(text: &str) -> Vec<AnyView> {
    let (mut parts, mut plain) = (Vec::new(), String::new());
    let is_gap = |it: char| !matches!(it, '0'..='9' | 'A'..='Z' | 'a'..='z' | 'А'..='я');
    for piece in text.split_inclusive(is_gap) {
        let word = piece.trim_end_matches(is_gap);
        let row = word.strip_prefix(|it| matches!(it, 'A'..='Z' | 'А'..='Я')).unwrap_or_default();
        if matches!(row.as_bytes(), [b'1'..=b'9'] | [b'1', b'0'..=b'9']) {
            parts.extend((!plain.is_empty()).then(|| plain.into_any()));
            parts.push(view! { <span translate="no">{word.to_owned()}</span> }.into_any());
            plain = piece[word.len()..].to_owned();
        } else {
            plain.push_str(piece);
        }
    }
    parts.extend((!plain.is_empty()).then(|| plain.into_any()));
    parts
}
