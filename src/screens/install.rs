//! The one offer to install the game, which follows a win.

use leptos::prelude::*;

use crate::{
    app::{App, use_app},
    platform::install,
    redraw::{dynamic, dynamic_text, effect, paragraph},
    text::t,
    widgets::{Button, CopyButton, Dialog, Icon, Status},
};

pub fn offer() -> Option<AnyView> {
    let app = use_app();
    if app.settings_now().was_offered_install || !(install::is_offered() || install::is_by_hand()) {
        return None;
    }
    effect(move |_| app.change_settings(|settings| settings.was_offered_install = true));
    let (is_shown, shows_steps) = (RwSignal::new(true), RwSignal::new(false));
    let accept = move || {
        shows_steps.set(!install::is_offered());
        install::accept();
        is_shown.set(false);
    };
    let offer = move || {
        is_shown.get().then(|| view! {
            <div class="offer install">
                {paragraph("", t!(install_offer))}
                <Button label=t!(install) class="primary" on_press=accept />
                <Button label=t!(dismiss) class="round" icon=Icon::Close on_press=move || is_shown.set(false) />
            </div>
        })
    };
    Some(view! { {dynamic(offer)} {steps(app, shows_steps)} }.into_any())
}

/// The installed app starts with empty storage, so the progress goes by the clipboard.
fn steps(app: &'static App, open: RwSignal<bool>) -> AnyView {
    let status = Status::default();
    let steps = t!(install_steps).lines().map(|step| view! { <li>{step}</li> });
    view! {
        <Dialog open title=t!(install)>
            <ol class="steps">{steps.collect::<Vec<_>>()}</ol>
            <p role="status" class="strong">{dynamic_text(move || status.or(String::new))}</p>
            <div class="actions">
                <CopyButton status content=move || app.store.export() />
                <Button label=t!(close) autofocus=true on_press=move || open.set(false) />
            </div>
        </Dialog>
    }
    .into_any()
}
