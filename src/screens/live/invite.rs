//! Sending an invite.

use battleship_live::Delivery;
use leptos::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};

use super::offers::Remedies;
use crate::{
    app::use_app,
    platform::{picture::Picture, share::Message},
    remount::RemountedText,
    text::{self, t},
    widgets::{Herald, NotifySwitch, Page, SendControls, Status},
};

/// The blank border that a scanner needs, in modules.
const QUIET_ZONE: i32 = 4;

#[component]
pub fn LiveInvite() -> impl IntoView {
    let (app, status) = (use_app(), Status::default());
    let (link, info) = (app.link_to_send(), app.overview().get().info);
    let delivery = Memo::new(move |_| app.deliveries.of(info.id));
    let words = t!(invite_words, game = text::game_in_a_sentence(info.kind()));
    let message = move || Message { words: words.clone(), link: link.get() };
    let progress = move || match delivery.get() {
        Delivery::Sent => t!(invite_is_ready),
        delivery => text::delivery_trouble(delivery).unwrap_or(t!(connecting)),
    };
    view! {
        <Page title=t!(invite_a_friend) class="letter invite">
            <section class="card">
                <figure>
                    {qr_code(&link.read()).map(|it| view! { <img src=it.address() alt=t!(qr_code) /> })}
                    <figcaption>{text::invite_name(info.id)}</figcaption>
                </figure>
                <div>
                    <p class="strong">{t!(scan_or_send)}</p>
                    <SendControls label=t!(send_link) message status />
                    <NotifySwitch />
                </div>
            </section>
            <Herald who=app.settings.read().avatar>
                <p id="status" role="status" aria-atomic="false">
                    <RemountedText text=move || progress().to_owned() /> " "
                    <RemountedText text=move || status.or(String::new) />
                </p>
                <div class="offers"><Remedies delivery /></div>
            </Herald>
        </Page>
    }
}

/// It is a PNG, since a chat app offers to scan only a picture that can be saved.
fn qr_code(text: &str) -> Option<Picture> {
    let code = QrCode::encode_binary(text.as_bytes(), QrCodeEcc::Low).ok()?;
    let is_dark = |x, y| code.get_module(x - QUIET_ZONE, y - QUIET_ZONE);
    Picture::of_tiles(code.size() + 2 * QUIET_ZONE, is_dark)
}
