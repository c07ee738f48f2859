use battleship_profile::route::Route;
use leptos::prelude::*;

use super::{Glyph, Icon, input_guard};

/// `class` is `primary` for a screen's one main action, `tool` for an icon beside or over a caption,
/// and `round` for an icon whose label only a screen reader gives. With `repeats`, a double tap
/// presses it twice.
#[component]
pub fn Button(
    #[prop(into)] label: String,
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional)] class: &'static str,
    #[prop(optional)] icon: Option<Icon>,
    /// Makes it a toggle.
    #[prop(optional, into)]
    pressed: Option<Signal<bool>>,
    /// Unlike `disabled`, this keeps the focus on a button that has just become unavailable.
    #[prop(optional, into)]
    unavailable: Option<Signal<bool>>,
    /// Says why it is unavailable.
    #[prop(optional, into)]
    on_refused: Option<Callback<()>>,
    /// Takes the focus when its dialog opens.
    #[prop(optional)]
    autofocus: bool,
    #[prop(optional)] id: Option<&'static str>,
    /// Follow the label.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let is_unavailable = move || unavailable.get() == Some(true);
    let on_click = move |_| {
        let handler = if is_unavailable() { on_refused } else { Some(on_press) };
        if let Some(handler) = handler.filter(|_| !input_guard::is_guarded()) {
            handler.run(());
        }
    };
    view! {
        <button
            type="button"
            id=id
            class=format!("button {class}")
            autofocus=autofocus
            aria-pressed=move || pressed.get().map(|it| it.to_string())
            aria-disabled=move || (input_guard::is_guarded() || is_unavailable()).then(|| true.to_string())
            on:click=on_click
        >
            {icon.map(|icon| view! { <Glyph icon /> })}
            <span>{label}</span>
            {children.map(|children| children())}
        </button>
    }
}

/// A link that looks like a [`Button`].
#[component]
#[expect(clippy::needless_pass_by_value, reason = "a component owns its props")]
pub fn LinkButton(
    to: Route,
    #[prop(into)] label: String,
    #[prop(optional)] class: &'static str,
    #[prop(optional)] icon: Option<Icon>,
) -> impl IntoView {
    view! {
        <a class=format!("button {class}") href=to.to_string()>
            {icon.map(|icon| view! { <Glyph icon /> })}
            <span>{label}</span>
        </a>
    }
}
