//! What two distant friends can say to each other once their game is over.

use battleship_core::Side;
use battleship_live::{Phrase, Rematch};
use battleship_profile::game::session::{Action, LiveAction, Slot};
use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use crate::{
    app::App,
    redraw::{dynamic, dynamic_text, effect, paragraph},
    text::{self, t},
    widgets::{AFTER_FIRING_MS, Button},
};

/// What the friend said at the end, or while the player was away.
pub fn last_word(app: &'static App) -> AnyView {
    let game = app.live_view();
    let phrase = Memo::new(move |last: Option<&Option<Phrase>>| {
        let good_game =
            game.read().said[Side::Two].map(|it| it.1).filter(|&it| it == Phrase::GoodGame);
        good_game.or(game.read().unread_phrase).or(last.copied().flatten())
    });
    let words = move || {
        let phrase = phrase.get().filter(|_| app.settings.read().remarks)?;
        Some(paragraph("remark", text::phrase(phrase)))
    };
    dynamic(words)
}

/// How an offer of a rematch stands. Once both agree, the next game opens.
pub fn news(app: &'static App) -> AnyView {
    let game = app.live_view();
    let (slot, offer) = (Slot::Live(game.read().id), Memo::new(move |_| game.read().rematch));
    effect(move |last: Option<Rematch>| {
        if offer.get() == Rematch::Agreed && last.is_some() {
            app.open_next_round();
        }
        offer.get()
    });
    // A refusal has been seen by the time that the player leaves.
    on_cleanup(move || {
        if app
            .store
            .session(slot)
            .and_then(|it| it.live_view())
            .is_some_and(|it| it.rematch == Rematch::Declined)
        {
            app.act_on(slot, Action::Live(LiveAction::WithdrawRematch));
        }
    });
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
    let spoken = move || {
        let (label, said) = (game.read().friend.or(t!(friend)), game.read().said[Side::Two]);
        let said = said.filter(|_| app.settings.read().remarks);
        said.map(|(_, it)| t!(labelled_sentence, label, sentence = text::phrase(it)))
            .unwrap_or_default()
    };
    view! {
        <div class="rematch">
            <p class="strong" aria-live="polite">{dynamic_text(words)}</p>
            {dynamic(move || refusal(app, offer.get()))}
        </div>
        <p class="unseen" aria-live="polite">{dynamic_text(spoken)}</p>
    }
    .into_any()
}

/// The way to end an open offer. It may come up under a finger, so at first it takes no tap.
fn refusal(app: &'static App, offer: Rematch) -> Option<AnyView> {
    let (label, action) = match offer {
        Rematch::OfferedByThem => (t!(no_thanks), LiveAction::DeclineRematch),
        Rematch::OfferedByUs => (t!(withdraw_offer), LiveAction::WithdrawRematch),
        _ => return None,
    };
    let is_new = RwSignal::new(true);
    effect(move |_| Timeout::new(AFTER_FIRING_MS, move || _ = is_new.try_set(false)));
    let on_press = move || app.act(Action::Live(action.clone()));
    Some(view! { <Button label unavailable=move || is_new.get() on_press /> }.into_any())
}

/// These two keep their places, whatever the friend does.
pub fn buttons(app: &'static App) -> AnyView {
    let (game, rules) = (app.live_view(), app.overview().read().info.rules);
    let act = move |action| app.act(Action::Live(action));
    let rematch = move || match game.with_untracked(|it| (it.allows_rematch, it.rematch)) {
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
    .into_any()
}
