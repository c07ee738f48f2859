//! Sending something. No browser says whether its share sheet worked, so Copy is always on offer.

use leptos::{ev::FocusEvent, prelude::*, task::spawn_local};
use web_sys::HtmlTextAreaElement;

use super::{Button, Dialog, Icon, NameField, Status};
use crate::{
    app::use_app,
    platform::{
        picture::Picture,
        share::{self, Message, Offered},
    },
    remount::{RemountedText, remounted},
    text::t,
};

/// Sends at once, and opens a dialog with the other ways to.
#[component]
pub fn ShareButton(
    label: &'static str,
    #[prop(optional)] class: &'static str,
    #[prop(into)] message: Signal<Message>,
    /// Takes a picture to go with it.
    #[prop(optional, into)]
    picture: Option<Callback<(), Option<Picture>>>,
    #[prop(into, default = false.into())] unavailable: Signal<bool>,
    /// Runs once the message has been sent or copied.
    #[prop(optional)]
    on_sent: Option<Callback<()>>,
) -> impl IntoView {
    let (open, status, taken) = (RwSignal::new(false), Status::default(), RwSignal::new(None));
    let content = Signal::derive(move || message.read().text());
    let on_press = move || {
        status.clear();
        open.set(true);
        taken.set(picture.and_then(|take| take.run(())));
        send(message.get(), taken.get(), status, on_sent);
    };
    view! {
        <Button label class icon=Icon::Share unavailable on_press />
        <Dialog open title=label>
            {remounted(move || taken.get().map(|it| view! { <img src=it.address() alt=t!(final_board) /> }))}
            <SelectableText label=t!(text_to_copy) content on_copied=on_sent />
            <SendingStatus status />
            <div class="actions">
                <CopyButton status content on_copied=on_sent />
                <Button label=t!(close) autofocus=true on_press=move || open.set(false) />
            </div>
        </Dialog>
    }
}

/// A link that has to be sent, with every way to do it in view.
#[component]
pub fn SendControls(
    label: &'static str,
    #[prop(into)] message: Signal<Message>,
    status: Status,
    /// Runs once the message has been sent or copied.
    #[prop(optional)]
    on_sent: Option<Callback<()>>,
) -> impl IntoView {
    view! {
        <div class="send">
            <Button label class="primary large" icon=Icon::Share on_press=move || send(message.get(), None, status, on_sent) />
            <SelectableText label=t!(link) content=move || message.get().link on_copied=on_sent />
            <CopyButton status content=move || message.read().text() on_copied=on_sent />
        </div>
    }
}

/// The link for the next leg of the open duel, signed with the player's name.
#[component]
pub fn DuelLink(label: &'static str, status: Status) -> impl IntoView {
    let app = use_app();
    let link = app.link_to_send();
    view! {
        <NameField label=t!(your_name) field=|it| &mut it.own_name />
        <SendControls label message=move || Message::link(link.get()) status on_sent=app.link_sender() />
    }
}

/// Says whether a copy worked, on a screen that has no other live region.
#[component]
pub fn SendingStatus(status: Status) -> impl IntoView {
    view! { <p role="status" class="sending-status"><RemountedText text=move || status.or(String::new) /></p> }
}

#[component]
pub fn CopyButton(
    status: Status,
    #[prop(into)] content: Signal<String>,
    #[prop(optional_no_strip)] on_copied: Option<Callback<()>>,
) -> impl IntoView {
    let on_press = move || spawn_local(copy(content.get(), status, on_copied));
    view! { <Button label=t!(copy) icon=Icon::Copy on_press /> }
}

#[component]
pub fn SelectableText(
    label: &'static str,
    #[prop(into)] content: Signal<String>,
    #[prop(optional_no_strip)] on_copied: Option<Callback<()>>,
) -> impl IntoView {
    let select = |event: FocusEvent| event_target::<HtmlTextAreaElement>(&event).select();
    view! { <textarea readonly aria-label=label prop:value=content on:focus=select on:copy=move |_| report(on_copied) /> }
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
