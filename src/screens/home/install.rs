//! Installing the game, and bringing one's progress to the installed app.

use battleship_profile::route::Route;
use leptos::prelude::*;

use crate::{
    app::use_app,
    platform::{install, page},
    text::t,
    widgets::{Button, Dialog, Icon, LinkButton},
};

/// It comes after a first win, and stays until it is answered.
#[component]
pub fn InstallOffer() -> impl IntoView {
    let (app, shows_steps) = (use_app(), RwSignal::new(false));
    let is_unanswered = move || !app.settings.read().was_offered_install;
    let answer = move || app.change_settings(|settings| settings.was_offered_install = true);
    let accept = move || {
        shows_steps.set(!install::is_offered());
        install::accept();
        answer();
    };
    let is_due =
        is_unanswered() && app.has_won() && (install::is_offered() || install::is_by_hand());
    is_due.then(|| {
        view! {
            <div class="notice" hidden=move || !is_unanswered()>
                <p>{t!(install_offer)}</p>
                <Button label=t!(install) on_press=accept />
                <Button label=t!(dismiss) class="round" icon=Icon::Close on_press=answer />
            </div>
            <InstallSteps open=shows_steps />
        }
    })
}

/// The installed app starts with empty storage, so the progress goes by the clipboard.
#[component]
fn InstallSteps(open: RwSignal<bool>) -> impl IntoView {
    let steps = t!(install_steps).lines().map(|step| view! { <li>{step}</li> });
    view! {
        <Dialog open title=t!(install)>
            <ol class="steps">{steps.collect_view()}</ol>
            <div class="actions">
                <LinkButton to=Route::Record label=t!(record) />
                <Button label=t!(close) autofocus=true on_press=move || open.set(false) />
            </div>
        </Dialog>
    }
}

/// An iPhone gives an app on its Home Screen empty storage, which would look like a lost record.
#[component]
pub fn ImportOffer() -> impl IntoView {
    (page::is_home_screen_app() && !use_app().has_progress()).then(|| {
        view! {
            <div class="notice">
                <p>{t!(bring_record_over)}</p>
                <LinkButton to=Route::Record label=t!(import) />
            </div>
        }
    })
}
