//! Sending an invite, and being greeted by one.

use battleship_live::{Delivery, Invite, Standing};
use battleship_profile::{
    avatar::Avatar,
    formats::link::Link,
    game::{game_kind::GameKind, standings::Mood},
    name::Name,
    route::Route,
};
use leptos::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};

use super::{PlayerFields, ending::offer_own_game, waiting};
use crate::{
    app::{App, Relays},
    platform::{
        install,
        picture::Picture,
        share::{Message, address_of},
    },
    redraw::{dynamic, dynamic_text, effect, paragraph},
    skin::Skin,
    text::{self, t},
    widgets::{Button, CopyButton, NotifySwitch, Page, SelectableText, SendControls, Status, face},
};

/// The blank border that a scanner needs, in modules.
const QUIET_ZONE: i32 = 4;

pub fn sending(app: &'static App) -> AnyView {
    let (link, status) = (app.link_to_send(), Status::default());
    let info = app.overview().get().info;
    let delivery = Memo::new(move |_| app.deliveries.of(info.id));
    let words = t!(invite_words, game = text::game_in_a_sentence(info.kind()));
    let message = Signal::derive(move || Message { words: words.clone(), link: link.get() });
    let progress = move || match delivery.get() {
        Delivery::Sent => t!(invite_is_ready),
        delivery => text::delivery_trouble(delivery).unwrap_or(t!(connecting)),
    };
    view! {
        <Page title=t!(invite_a_friend) class="invite">
            {paragraph("", t!(scan_or_send))}
            {qr_code(&link.read())}
            <div class="send"><SendControls label=t!(send_link) message status /></div>
            <p id="status" role="status" class="strong" aria-atomic="false">
                {dynamic_text(move || progress().to_owned())} " " {dynamic_text(move || status.or(String::new))}
            </p>
            {waiting::remedy(app, delivery)}
            <NotifySwitch />
            {paragraph("quiet", text::invite_name(info.id))}
        </Page>
    }
    .into_any()
}

/// The relays are asked at once whether the invite still stands. They are sent nothing to store
/// until the player accepts.
pub fn greeting(app: &'static App, invite: Invite) -> AnyView {
    let (rules, standing) = (invite.rules(), Relays::start(app).watch(invite.clone()));
    let name = Name::new(invite.name());
    let obstacle = Memo::new(move |_| {
        standing.get().filter(|it| matches!(it, Standing::SeatTaken | Standing::CalledOff(_)))
    });
    dynamic(move || {
        let obstacle = obstacle.get();
        effect(move |_| Skin::of(rules.setup()).apply());
        untrack(|| match obstacle {
            None => welcome(app, invite.clone()),
            Some(Standing::SeatTaken) => {
                let way = install::is_by_hand().then(|| way_to_app(invite.clone()));
                offer_own_game(app, rules, t!(seat_taken).to_owned(), way.into_any())
            }
            Some(_) => {
                let why = t!(they_called_off, name = name.or(t!(friend)));
                offer_own_game(app, rules, why, ().into_any())
            }
        })
    })
}

/// On an iPhone a link opens in Safari, whose storage is apart from that of an installed app.
fn way_to_app(invite: Invite) -> AnyView {
    let (link, status) = (address_of(&Route::to_link(&Link::Live(invite))), Status::default());
    let content = Signal::stored(link);
    view! {
        {paragraph("", t!(seat_may_be_in_app))}
        <div class="send">
            <SelectableText label=t!(link) content />
            <CopyButton status content=move || content.get() />
        </div>
        <p role="status" class="strong">{dynamic_text(move || status.or(String::new))}</p>
    }
    .into_any()
}

fn welcome(app: &'static App, invite: Invite) -> AnyView {
    let (rules, avatar) = (invite.rules(), invite.avatar().map(Avatar).unwrap_or_default());
    let title = match Name::new(invite.name()).or("") {
        name if name.is_empty() => t!(invited).to_owned(),
        name => t!(invited_by, name),
    };
    let (label, sentence) = (text::game(GameKind::of(rules)), text::rules(rules));
    view! {
        <Page title=t!(live) class="invite">
            <div data-player="two">{face(avatar, Mood::Glad)}</div>
            <h2>{title}</h2>
            {paragraph("", t!(labelled_sentence, label, sentence))}
            <PlayerFields />
            <Button label=t!(accept) class="primary large" on_press=move || app.join_live(invite.clone()) />
            {paragraph("quiet", t!(about_relays))}
        </Page>
    }
    .into_any()
}

/// It is a PNG, since a chat app offers to scan only a picture that can be saved.
fn qr_code(text: &str) -> Option<AnyView> {
    let code = QrCode::encode_binary(text.as_bytes(), QrCodeEcc::Low).ok()?;
    let is_dark = |x, y| code.get_module(x - QUIET_ZONE, y - QUIET_ZONE);
    let picture = Picture::of_tiles(code.size() + 2 * QUIET_ZONE, is_dark)?;
    Some(view! { <img class="qr" src=picture.address() alt=t!(qr_code) /> }.into_any())
}
