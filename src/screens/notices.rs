//! Messages that stand apart from any one screen.

use battleship_profile::store::notice::Notice;
use leptos::{prelude::*, task::spawn_local};

use crate::{
    app::use_app,
    platform::{page, updates, worker},
    redraw::{dynamic, effect, paragraph},
    text::{self, t},
    widgets::{Button, Icon},
};

#[component]
pub fn Notices() -> AnyView {
    let app = use_app();
    let notice = move |notice: Notice| {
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
        view! { <div class="notice" role="alert">{paragraph("", text::notice(notice))} {action}</div> }
    };
    dynamic(move || {
        let notices = app.notices.all();
        (!notices.is_empty()).then(|| {
            view! { <div class="notices">{notices.into_iter().map(notice).collect_view()}</div> }
        })
    })
}

/// Offers a newer build, if there is one. It belongs only on the screens between games.
#[component]
pub fn UpdateOffer() -> AnyView {
    let update = RwSignal::new_local(None);
    effect(move |_| spawn_local(async move { _ = update.try_set(updates::check().await) }));
    let apply = move || update.read_untracked().iter().for_each(updates::Update::apply);
    dynamic(move || {
        update.read().is_some().then(|| {
            view! {
                <div class="offer">
                    {paragraph("", t!(update_ready))}
                    <Button label=t!(update) class="primary" on_press=apply />
                </div>
            }
        })
    })
}
