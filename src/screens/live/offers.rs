//! What a player can do while a live game is held up.

use battleship_live::Delivery;
use battleship_profile::{
    game::session::{Action, LiveAction, shown::LiveView},
    route::Route,
    settings::WithFriend,
};
use leptos::prelude::*;

use crate::{
    app::{follow_clock, use_app},
    platform::{notifications, page, share::Message},
    text::t,
    widgets::{Button, Confirm, Icon, Question, ShareButton, Speech, Status, ask_to_notify},
};

/// A friend who has not moved for this long may have put the phone down.
const NUDGE_SECONDS: u32 = 45;

#[component]
pub fn Offers(game: Memo<LiveView>, delivery: Memo<Delivery>) -> impl IntoView {
    let (app, now, asks, status) =
        (use_app(), follow_clock(), RwSignal::new(false), Status::default());
    let is_waiting = move || delivery.get() == Delivery::Sent && !game.read().standing.is_due();
    let is_silent = move || {
        let is_late = now.get() >= game.read().moved_at.saturating_add(NUDGE_SECONDS);
        is_waiting() && game.read().winner.is_none() && is_late
    };
    // To the friend's browser, the invite is the way back to their side of the game.
    let link = app.link_to_send();
    let message = move || Message { words: t!(nudge_words).to_owned(), link: link.get() };
    let question = Question {
        title: t!(confirm_putting_away),
        yes: t!(confirm_putting_away_yes),
        no: t!(confirm_putting_away_no),
    };
    Effect::new(move |_| (game.track(), status.clear()));
    view! {
        <div class="offers">
            <Remedies delivery />
            <Show when=is_silent>
                <ShareButton label=t!(nudge) class="primary small" message />
                <Show when=move || notifications::are_possible() && !app.is_notifying()>
                    <Button label=t!(notify_me) class="small" icon=Icon::Bell on_press=move || ask_to_notify(app, status) />
                </Show>
                <div aria-live="polite"><Speech text=move || status.or(String::new) /></div>
            </Show>
            <Show when=move || is_waiting() && game.read().may_put_away>
                <Button label=t!(put_away) class="small" on_press=move || asks.set(true) />
            </Show>
        </div>
        <Confirm open=asks question on_confirm=move || app.act(Action::Live(LiveAction::PutAway)) />
    }
}

/// When no relay can be reached: a reload, or the way to play that needs no relay.
#[component]
pub fn Remedies(delivery: Memo<Delivery>) -> impl IntoView {
    let app = use_app();
    let is_cut_off = move || {
        matches!(delivery.get(), Delivery::Offline | Delivery::Unreachable | Delivery::WrongClock)
    };
    let duel = move || {
        app.change_settings(|settings| settings.with_friend = WithFriend::Duel);
        app.go(Route::Friend);
    };
    view! {
        <Show when=move || delivery.get() == Delivery::Unreachable && page::is_online()>
            <Button label=t!(reload) class="small" on_press=page::reload />
        </Show>
        <Show when=is_cut_off><Button label=t!(duel_instead) class="small" on_press=duel /></Show>
    }
}
