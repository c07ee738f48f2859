//! Sending something. No browser says whether its share sheet worked, so Copy is always on offer.

use leptos::{ev::FocusEvent, prelude::*, task::spawn_local};
use web_sys::HtmlTextAreaElement;

use super::{Button, Dialog, Icon, Status};
use crate::{
    platform::{
        picture::Picture,
        share::{self, Message, Offered},
    },
    redraw::{dynamic, dynamic_text},
    text::t,
};

/// Sends at once, and opens a dialog with the other ways to.
#[component]
pub fn ShareButton(
    label: &'static str,
    class: &'static str,
    message: Signal<Message>,
    /// Takes a picture to go with it.
    #[prop(optional, into)]
    picture: Option<Callback<(), Option<Picture>>>,
    #[prop(optional, into)] unavailable: Option<Callback<(), bool>>,
    /// Runs once the message has been sent or copied.
    #[prop(optional)]
    on_sent: Option<Callback<()>>,
) -> AnyView {
    let (open, status, taken) = (RwSignal::new(false), Status::default(), RwSignal::new(None));
    let on_press = move || {
        status.clear();
        open.set(true);
        taken.set(picture.and_then(|take| take.run(())));
        send(message.get_untracked(), taken.get_untracked(), status, on_sent);
    };
    let preview =
        move || taken.get().map(|it| view! { <img src=it.address() alt=t!(final_board) /> });
    view! {
        <Button label class icon=Icon::Share unavailable=move || unavailable.is_some_and(|it| it.run(())) on_press />
        <Dialog open title=label>
            {dynamic(preview)}
            <SelectableText label=t!(text_to_copy) content=Signal::derive(move || message.read().text()) on_copied=move || report(on_sent) />
            <p role="status" class="strong">{dynamic_text(move || status.or(String::new))}</p>
            <div class="actions">
                <CopyButton status content=move || message.read().text() on_copied=move || report(on_sent) />
                <Button label=t!(close) autofocus=true on_press=move || open.set(false) />
            </div>
        </Dialog>
    }
    .into_any()
}

/// A link that has to be sent, with every way to do it in view.
#[component]
pub fn SendControls(
    label: &'static str,
    message: Signal<Message>,
    status: Status,
    /// Runs once the message has been sent or copied.
    #[prop(optional)]
    on_sent: Option<Callback<()>>,
) -> AnyView {
    view! {
        <Button label class="primary" icon=Icon::Share on_press=move || send(message.get_untracked(), None, status, on_sent) />
        <SelectableText label=t!(link) content=Signal::derive(move || message.get().link) on_copied=move || report(on_sent) />
        <CopyButton status content=move || message.read().text() on_copied=move || report(on_sent) />
    }
    .into_any()
}

#[component]
pub fn CopyButton(
    status: Status,
    #[prop(into)] content: Callback<(), String>,
    #[prop(optional, into)] on_copied: Option<Callback<()>>,
) -> AnyView {
    let on_press = move || spawn_local(copy(untrack(|| content.run(())), status, on_copied));
    view! { <Button label=t!(copy) icon=Icon::Copy on_press /> }.into_any()
}

#[component]
pub fn SelectableText(
    label: &'static str,
    content: Signal<String>,
    #[prop(optional, into)] on_copied: Option<Callback<()>>,
) -> AnyView {
    let select = |event: FocusEvent| event_target::<HtmlTextAreaElement>(&event).select();
    view! { <textarea readonly aria-label=label prop:value=move || content.get() on:focus=select on:copy=move |_| report(on_copied) /> }
        .into_any()
}

fn send(message: Message, picture: Option<Picture>, status: Status, on_sent: Option<Callback<()>>) {
    spawn_local(async move {
        match share::offer(&message, picture.and_then(|it| it.file()).as_ref()).await {
            Offered::Taken => report(on_sent),
            Offered::Dismissed => {}
            Offered::Refused => copy(message.text(), status, on_sent).await,
        }
    });
}

async fn copy(content: String, status: Status, on_copied: Option<Callback<()>>) {
    if share::copy(&content).await {
        status.say(t!(copied));
        report(on_copied);
    } else {
        status.say(t!(copy_by_hand));
    }
}

/// A share sheet may close after its screen has gone.
fn report(listener: Option<Callback<()>>) {
    listener.and_then(|it| it.try_run(()));
}
