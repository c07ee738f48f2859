//! What a player can do while a live game is held up.

use battleship_live::Delivery;
use battleship_profile::{
    game::session::{Action, LiveAction, shown::LiveView},
    route::Route,
    settings::WithFriend,
};
use leptos::prelude::*;

use crate::{
    app::{App, follow_clock},
    platform::{notifications, page, share::Message},
    redraw::dynamic,
    text::t,
    widgets::{Button, Confirm, Icon, Question, ShareButton, Status, ask_to_notify, is_notifying},
};

/// A friend who has not moved for this long may have put the phone down.
const NUDGE_SECONDS: u32 = 45;

pub fn offers(
    app: &'static App,
    game: Memo<LiveView>,
    delivery: Memo<Delivery>,
    status: Status,
) -> AnyView {
    let now = follow_clock();
    let is_waiting = move || delivery.get() == Delivery::Sent && !game.read().standing.is_due();
    let is_silent = Memo::new(move |_| {
        is_waiting()
            && game.read().winner.is_none()
            && now.get() >= game.read().moved_at.saturating_add(NUDGE_SECONDS)
    });
    let may_put_away = Memo::new(move |_| is_waiting() && game.read().may_put_away);
    let may_notify =
        Memo::new(move |_| is_silent.get() && notifications::are_possible() && !is_notifying(app));

    // To the friend's browser, the invite is the way back to their side of the game.
    let link = app.link_to_send();
    let message =
        Signal::derive(move || Message { words: t!(nudge_words).to_owned(), link: link.get() });
    let nudge = move || view! { <ShareButton label=t!(nudge) class="primary" message /> };
    let notify = move || view! { <Button label=t!(notify_me) icon=Icon::Bell on_press=move || ask_to_notify(app, status) /> };
    let asks = RwSignal::new(false);
    let put_away = move || view! { <Button label=t!(put_away) on_press=move || asks.set(true) /> };
    let question = Question {
        title: t!(confirm_putting_away),
        yes: t!(confirm_putting_away_yes),
        no: t!(confirm_putting_away_no),
    };
    view! {
        <Confirm open=asks question on_confirm=move || app.act(Action::Live(LiveAction::PutAway)) />
        <div class="waiting-offers">
            {remedy(app, delivery)}
            {dynamic(move || is_silent.get().then(nudge))}
            {dynamic(move || may_notify.get().then(notify))}
            {dynamic(move || may_put_away.get().then(put_away))}
        </div>
    }
    .into_any()
}

/// When no relay can be reached: a reload, or the way to play that needs no relay.
pub fn remedy(app: &'static App, delivery: Memo<Delivery>) -> AnyView {
    let duel = move || {
        app.change_settings(|settings| settings.with_friend = WithFriend::Duel);
        app.go(Route::Friend);
    };
    dynamic(move || {
        let is_cut_off = matches!(
            delivery.get(),
            Delivery::Offline | Delivery::Unreachable | Delivery::WrongClock
        );
        let may_be_stuck = delivery.get() == Delivery::Unreachable && page::is_online();
        view! {
            {may_be_stuck.then(|| view! { <Button label=t!(reload) class="primary" on_press=page::reload /> })}
            {is_cut_off.then(|| view! { <Button label=t!(duel_instead) on_press=duel /> })}
        }
    })
}
