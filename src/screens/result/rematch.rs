//! What two distant friends can say to each other once their game is over.

use battleship_core::Side;
use battleship_live::{Phrase, Rematch};
use battleship_profile::game::session::{Action, LiveAction};
use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use crate::{
    app::use_app,
    remount::RemountedText,
    text::{self, t},
    widgets::{AFTER_FIRING_MS, Button, Speech},
};

/// What the friend said at the end, or while the player was away.
#[component]
pub fn LastWord() -> impl IntoView {
    let app = use_app();
    let game = app.live_view();
    let phrase = Memo::new(move |last: Option<&Option<Phrase>>| {
        let good_game =
            game.read().said[Side::Two].map(|it| it.1).filter(|&it| it == Phrase::GoodGame);
        good_game.or(game.read().unread_phrase).or(last.copied().flatten())
    });
    let words = move || phrase.get().filter(|_| app.settings.read().remarks).map(text::phrase);
    let spoken = move || {
        let label = game.read().friend.or(t!(friend));
        words().map(|sentence| t!(labelled_sentence, label, sentence)).unwrap_or_default()
    };
    view! {
        <Speech text=move || words().unwrap_or_default().to_owned() />
        <p class="unseen" aria-live="polite"><RemountedText text=spoken /></p>
    }
}

/// How an offer of a rematch stands. Once both agree, the next game opens.
#[component]
pub fn RematchNews() -> impl IntoView {
    let app = use_app();
    let game = app.live_view();
    let (id, offer) = (game.read().id, Memo::new(move |_| game.read().rematch));
    Effect::new(move |last: Option<Rematch>| {
        if offer.get() == Rematch::Agreed && last.is_some() {
            app.open_next_round();
        }
        offer.get()
    });
    on_cleanup(move || app.see_refusal(id));
    let words = Memo::new(move |_| {
        let name = game.read().friend.or(t!(friend));
        let unsent = app.deliveries.of_unsent(&game.read());
        let is_stuck = unsent.and_then(text::delivery_trouble).is_some();
        match offer.get() {
            Rematch::OfferedByThem => t!(wants_rematch, name),
            offer if is_stuck || offer == Rematch::OfferedByUs && unsent.is_some() => {
                unsent.map(text::unsent).unwrap_or_default()
            }
            Rematch::OfferedByUs => t!(rematch_offered, name),
            Rematch::Declined => t!(rematch_declined, name),
            Rematch::NotOffered | Rematch::Agreed => String::new(),
        }
    });
    view! {
        <div class="rematch" class:notice=move || !words.read().is_empty()>
            <p aria-live="polite"><RemountedText text=words /></p>
            <Show when=move || offer.get() == Rematch::OfferedByThem>
                <Refusal label=t!(no_thanks) action=LiveAction::DeclineRematch />
            </Show>
            <Show when=move || offer.get() == Rematch::OfferedByUs>
                <Refusal label=t!(withdraw_offer) action=LiveAction::WithdrawRematch />
            </Show>
        </div>
    }
}

/// The way to end an open offer. It may come up under a finger, so at first it takes no tap.
#[component]
fn Refusal(label: &'static str, action: LiveAction) -> impl IntoView {
    let (app, is_new) = (use_app(), RwSignal::new(true));
    Effect::new(move |_| Timeout::new(AFTER_FIRING_MS, move || _ = is_new.try_set(false)));
    view! { <Button label class="small" unavailable=is_new on_press=move || app.act(Action::Live(action.clone())) /> }
}

/// These two keep their places, whatever the friend does.
#[component]
pub fn RematchButtons() -> impl IntoView {
    let app = use_app();
    let (game, rules) = (app.live_view(), app.overview().read().info.rules);
    let act = move |action| app.act(Action::Live(action));
    let rematch = move || match game.with(|it| (it.allows_rematch, it.rematch)) {
        (false, _) => app.host_live(rules),
        (_, Rematch::Agreed) => app.open_next_round(),
        _ => act(LiveAction::OfferRematch),
    };
    let has_offered = move || game.read().rematch == Rematch::OfferedByUs;
    let has_said = move || matches!(game.read().said[Side::One], Some((_, Phrase::GoodGame)));
    view! {
        <Button label=t!(rematch) class="primary" unavailable=has_offered on_press=rematch />
        <Button label=t!(phrase_good_game) unavailable=has_said on_press=move || act(LiveAction::Say(Phrase::GoodGame)) />
    }
}
