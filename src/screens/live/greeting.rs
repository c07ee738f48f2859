//! Being invited to a game.

use battleship_live::{Invite, Standing};
use battleship_profile::{
    avatar::Avatar,
    formats::link::Link,
    game::{game_kind::GameKind, standings::Mood},
    name::Name,
    route::Route,
};
use leptos::prelude::*;

use super::NoGame;
use crate::{
    app::{Relays, use_app},
    platform::{install, share::address_of},
    remount::remounted,
    text::{self, t},
    widgets::{
        Button, CopyButton, Drawing, Herald, Page, PlayerFields, SelectableText, SendingStatus,
        Status, picture_of,
    },
};

/// The relays are asked at once whether the invite still stands. They are sent nothing to store
/// until the player accepts.
#[component]
pub fn Greeting(invite: Invite) -> impl IntoView {
    let (rules, standing) = (invite.rules(), Relays::start(use_app()).watch(invite.clone()));
    let obstacle = Memo::new(move |_| {
        standing.get().filter(|it| matches!(it, Standing::SeatTaken | Standing::CalledOff(_)))
    });
    remounted(move || {
        let invite = invite.clone();
        match obstacle.get() {
            None => view! { <Welcome invite /> }.into_any(),
            Some(Standing::SeatTaken) => view! {
                <NoGame rules why=t!(seat_taken)>
                    {install::is_by_hand().then(|| view! { <WayToApp invite /> })}
                </NoGame>
            }
            .into_any(),
            Some(_) => {
                let why = t!(they_called_off, name = Name::new(invite.name()).or(t!(friend)));
                view! { <NoGame rules why /> }.into_any()
            }
        }
    })
}

#[component]
fn Welcome(invite: Invite) -> impl IntoView {
    let (app, rules) = (use_app(), invite.rules());
    let who = invite.avatar().map(Avatar).unwrap_or_default();
    let title = match Name::new(invite.name()).or("") {
        name if name.is_empty() => t!(invited).to_owned(),
        name => t!(invited_by, name),
    };
    let game = GameKind::of(rules);
    view! {
        <Page title=t!(live) class="letter">
            <Herald who mood=Mood::Glad><h2>{title}</h2></Herald>
            <section class="card">
                <div class="pictured">
                    <Drawing folder="games" name=picture_of(game) />
                    <p>{t!(labelled_sentence, label = text::game(game), sentence = text::rules(rules))}</p>
                </div>
                <PlayerFields />
                <Button label=t!(accept) class="primary large" on_press=move || app.join_live(invite.clone()) />
                <p class="quiet">{t!(about_relays)}</p>
            </section>
        </Page>
    }
}

/// On an iPhone a link opens in Safari, whose storage is apart from that of an installed app.
#[component]
fn WayToApp(invite: Invite) -> impl IntoView {
    let content = Signal::<String>::from(address_of(&Route::to_link(&Link::Live(invite))));
    let status = Status::default();
    view! {
        <p>{t!(seat_may_be_in_app)}</p>
        <div class="send"><SelectableText label=t!(link) content /> <CopyButton status content /></div>
        <SendingStatus status />
    }
}
