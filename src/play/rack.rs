use leptos::prelude::*;

use crate::{remount::RemountedText, text::t};

/// The shells that are left. They go from the right.
#[component]
pub fn Rack(
    size: usize,
    #[prop(into)] left: Signal<usize>,
    /// Whether a miss with that shell, counted from zero for the next, loads a weapon.
    #[prop(optional, into)]
    is_gold: Option<Callback<(usize,), bool>>,
) -> impl IntoView {
    let shell = |place: usize| {
        let class = move || match left.get().checked_sub(place + 1) {
            None => "spent",
            Some(nth) if is_gold.is_some_and(|it| it.run((nth,))) => "gold",
            Some(_) => "",
        };
        view! { <i class=class /> }
    };
    view! {
        <div class="rack" role="img" aria-label=move || t!(shells_left, count = left.get())>
            <b><RemountedText text=move || left.get().to_string() /></b>
            <span>{(0..size).map(shell).collect_view()}</span>
        </div>
    }
}
