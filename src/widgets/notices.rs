//! Messages that stand apart from any one screen.

use battleship_profile::store::notice::Notice;
use leptos::{prelude::*, task::spawn_local};

use super::{Button, Icon};
use crate::{
    app::use_app,
    platform::{page, updates, worker},
    remount::remounted,
    text::{self, t},
};

#[component]
pub fn Notices() -> impl IntoView {
    let app = use_app();
    remounted(move || {
        let notices = app.notices.all();
        let alerts = notices.iter().map(|&notice| view! { <Alert notice /> });
        (!notices.is_empty()).then(|| view! { <div class="notices">{alerts.collect_view()}</div> })
    })
}

#[component]
fn Alert(notice: Notice) -> impl IntoView {
    let app = use_app();
    let action = match notice {
        // Only a reload helps if a deploy has removed this build's worker.
        Notice::EngineDown => view! {
            <Button label=t!(retry) class="primary" on_press=worker::retry />
            <Button label=t!(reload) on_press=page::reload />
        }
        .into_any(),
        // Being busy has `boot/waiting.js` offer Retry if the download fails.
        Notice::EngineDownloading => view! { <progress aria-busy="true" aria-label=t!(loading) /> }.into_any(),
        _ => view! { <Button label=t!(dismiss) class="round" icon=Icon::Close on_press=move || app.dismiss(notice) /> }
            .into_any(),
    };
    view! { <div class="notice" role="alert"><p>{text::notice(notice)}</p> {action}</div> }
}

/// Offers a newer build, if there is one. It belongs only on the screens between games, and comes
/// late, so it must stand where it pushes nothing aside.
#[component]
pub fn UpdateOffer() -> impl IntoView {
    let update = RwSignal::new_local(None);
    spawn_local(async move { _ = update.try_set(updates::check().await) });
    let apply = move || update.read().iter().for_each(updates::Update::apply);
    view! {
        <Show when=move || update.read().is_some()>
            <div class="notice update">
                <p>{t!(update_ready)}</p>
                <Button label=t!(update) on_press=apply />
            </div>
        </Show>
    }
}
