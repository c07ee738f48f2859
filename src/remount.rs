//! Words that change are mounted afresh.
//!
//! Leptos edits the text nodes that it made, and a page translator has long since replaced those.

use leptos::{either::Either, prelude::*};

/// Replaces its elements whenever a signal that `draw` reads has changed, so nothing of the last
/// view lingers: no translated text, focus, scroll or animation.
pub fn remounted<V: IntoView>(draw: impl Fn() -> V + Send + Sync + 'static) -> AnyView {
    alternate(Box::new(move || draw().into_any()))
}

/// Words that are replaced only when they change, which is when a live region says them.
#[component]
pub fn RemountedText(#[prop(into)] text: Signal<String>) -> impl IntoView {
    let text = Memo::new(move |_| text.get());
    remounted(move || view! { <span><Sentence text=text.get() /></span> })
}

/// The text, with the name of each square in it closed to translators.
#[component]
#[expect(clippy::needless_pass_by_value, reason = "a component owns its props")]
pub fn Sentence(#[prop(into)] text: String) -> impl IntoView {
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

/// Leptos reuses elements unless the view changes branch.
fn alternate(draw: Box<dyn Fn() -> AnyView + Send + Sync>) -> AnyView {
    let mut is_left = false;
    (move || {
        is_left = !is_left;
        if is_left { Either::Left(draw()) } else { Either::Right(draw()) }
    })
    .into_any()
}
