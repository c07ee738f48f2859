//! What two distant friends can say to each other once their game is over.

use battleship_core::Side;
use battleship_live::{Phrase, Rematch};
use battleship_profile::game::session::{Action, LiveAction};
use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use crate::{
    app::use_app,
    remount::{RemountedText, remounted},
    screens::result::ResultScreen,
    text::{self, t},
    widgets::{AFTER_FIRING_MS, Button, Icon, Speech},
};

#[component]
pub fn LiveResult() -> impl IntoView {
    use_app().see_ending();
    view! { <ResultScreen last_word=LastWord rematch=|| view! { <RematchNews /> <RematchButton /> <GoodGame /> } /> }
}

/// What the friend said at the end, or while the player was away.
#[component]
fn LastWord() -> impl IntoView {
    let app = use_app();
    let game = app.live_view();
    let latest = move || game.read().said[Side::Two].map(|(_, phrase)| phrase);
    let shown = Memo::new(move |last: Option<&Option<Phrase>>| {
        let good_game = latest().filter(|&it| it == Phrase::GoodGame);
        good_game.or(game.read().unread_phrase).or(last.copied().flatten())
    });
    let heard = move |phrase: Option<Phrase>| {
        phrase.filter(|_| app.settings.read().remarks).map(text::phrase)
    };
    let spoken = move || {
        let label = game.read().friend.or(t!(friend));
        heard(latest()).map(|sentence| t!(labelled_sentence, label, sentence)).unwrap_or_default()
    };
    view! {
        <Speech text=move || heard(shown.get()).unwrap_or_default().to_owned() />
        <p class="unseen" aria-live="polite"><RemountedText text=spoken /></p>
    }
}

/// How an offer of a rematch stands. Once both agree, the next game opens.
#[component]
fn RematchNews() -> impl IntoView {
    let app = use_app();
    let game = app.live_view();
    let (id, offer) = (game.read().id, Memo::new(move |_| game.read().rematch));
    Effect::new(move |last: Option<Rematch>| {
        if offer.get() == Rematch::Agreed && last.is_some() {
            app.open_next_round();
        }
        offer.get()
    });
    // A refusal has been seen by the time that the player leaves.
    on_cleanup(move || app.see_refusal(id));
    let words = move || {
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
    };
    view! {
        <div class="rematch">
            <p class="strong" aria-live="polite"><RemountedText text=words /></p>
            {remounted(move || view! { <Refusal offer=offer.get() /> })}
        </div>
    }
}

/// The way to end an open offer. It may come up under a finger, so at first it takes no tap.
#[component]
fn Refusal(offer: Rematch) -> impl IntoView {
    let (label, action) = match offer {
        Rematch::OfferedByThem => (t!(no_thanks), LiveAction::DeclineRematch),
        Rematch::OfferedByUs => (t!(withdraw_offer), LiveAction::WithdrawRematch),
        _ => return None,
    };
    let (app, is_new) = (use_app(), RwSignal::new(true));
    Effect::new(move |_| Timeout::new(AFTER_FIRING_MS, move || _ = is_new.try_set(false)));
    let on_press = move || app.act(Action::Live(action.clone()));
    Some(view! { <Button label class="small" unavailable=is_new on_press /> })
}

#[component]
fn RematchButton() -> impl IntoView {
    let app = use_app();
    let (game, rules) = (app.live_view(), app.overview().read().info.rules);
    let on_press = move || match game.with(|it| (it.allows_rematch, it.rematch)) {
        (false, _) => app.host_live(rules),
        (_, Rematch::Agreed) => app.open_next_round(),
        _ => app.act(Action::Live(LiveAction::OfferRematch)),
    };
    let has_offered = move || game.read().rematch == Rematch::OfferedByUs;
    view! { <Button label=t!(rematch) class="primary large" unavailable=has_offered on_press /> }
}

#[component]
fn GoodGame() -> impl IntoView {
    let app = use_app();
    let game = app.live_view();
    let has_said = move || matches!(game.read().said[Side::One], Some((_, Phrase::GoodGame)));
    let on_press = move || app.act(Action::Live(LiveAction::Say(Phrase::GoodGame)));
    view! { <Button label=t!(phrase_good_game) class="tool plain" icon=Icon::Say unavailable=has_said on_press /> }
}
