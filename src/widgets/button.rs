use leptos::prelude::*;

use super::{Icon, input_guard};
use crate::route::Route;

/// `class` is `primary` for the main action, `tool` for an icon over a caption, and `bare` for an
/// icon whose label only a screen reader gives. With `repeats`, a double tap presses it twice.
#[component]
pub fn Button(
    #[prop(into)] label: String,
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional)] class: &'static str,
    #[prop(optional)] icon: Option<Icon>,
    /// Makes it a toggle.
    #[prop(optional, into)]
    pressed: Option<Callback<(), bool>>,
    /// Unlike `disabled`, this keeps the focus on a button that has just become unavailable.
    #[prop(optional, into)]
    unavailable: Option<Callback<(), bool>>,
    /// Takes the focus when its dialog opens.
    #[prop(optional)]
    autofocus: bool,
    #[prop(optional)] id: Option<&'static str>,
) -> AnyView {
    let is_unavailable =
        move || input_guard::is_guarded() || unavailable.is_some_and(|it| it.run(()));
    view! {
        <button
            type="button"
            id=id
            class=format!("button {class}")
            autofocus=autofocus
            aria-pressed=move || pressed.map(|pressed| pressed.run(()).to_string())
            aria-disabled=move || is_unavailable().then(|| true.to_string())
            on:click=move |_| {
                if !untrack(is_unavailable) {
                    on_press.run(());
                }
            }
        >
            {icon.map(Icon::view)}
            <span>{label}</span>
        </button>
    }
    .into_any()
}

/// A link that looks like a button, with a few words `about` where it leads.
pub fn link_button(
    route: &Route,
    class: &str,
    icon: Icon,
    label: &'static str,
    about: String,
) -> AnyView {
    view! {
        <a class=format!("button {class}") href=route.to_string()>
            {icon.view()}
            <span>{label} " " <small>{about}</small></span>
        </a>
    }
    .into_any()
}
