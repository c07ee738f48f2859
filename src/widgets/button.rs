use leptos::prelude::*;

use super::Icon;

/// `class` is `primary` for the main action, `tool` for an icon over a caption, and `bare` for an
/// icon whose label only a screen reader gives.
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
) -> AnyView {
    let flag =
        |state: Option<Callback<(), bool>>| move || state.map(|state| state.run(()).to_string());
    view! {
        <button
            type="button"
            class=format!("button {class}")
            aria-pressed=flag(pressed)
            aria-disabled=flag(unavailable)
            on:click=move |_| {
                if !unavailable.is_some_and(|unavailable| untrack(|| unavailable.run(()))) {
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
