use leptos::{ev::FocusEvent, prelude::*};
use web_sys::HtmlTextAreaElement;

use super::{Button, Dialog, Icon, Status};
use crate::{
    platform::share::{Shared, share},
    text::text,
};

/// Opens the share sheet, else copies to the clipboard, else shows the text to select.
#[component]
pub fn ShareButton(
    label: &'static str,
    class: &'static str,
    status: Status,
    content: Signal<String>,
) -> AnyView {
    let shows_text = RwSignal::new(false);
    let on_press = move || {
        let content = content.get_untracked();
        leptos::task::spawn_local(async move {
            match share(&content).await {
                Shared::Offered => {}
                Shared::Copied => status.say(text().copied),
                Shared::Failed => _ = shows_text.try_set(true),
            }
        });
    };
    view! {
        <Button label class icon=Icon::Share on_press />
        <Dialog open=shows_text title=text().copy_this>
            <SelectableText label=text().copy_this content />
            <Button label=text().close on_press=move || shows_text.set(false) />
        </Dialog>
    }
    .into_any()
}

#[component]
pub fn SelectableText(label: &'static str, content: Signal<String>) -> AnyView {
    let select = |event: FocusEvent| event_target::<HtmlTextAreaElement>(&event).select();
    view! {
        <textarea
            readonly
            aria-label=label
            prop:value=move || content.get()
            on:focus=select
        />
    }
    .into_any()
}
