//! What two distant friends can say to each other once their game is over.

use battleship_core::Side;
use battleship_live::{Phrase, Rematch};
use battleship_profile::game::session::{Action, LiveAction, Slot};
use leptos::prelude::*;

use crate::{
    redraw::{dynamic, dynamic_text, effect, paragraph},
    state::App,
    text::{self, t},
    widgets::Button,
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
        match offer.get() {
            Rematch::OfferedByThem => t!(wants_rematch, name),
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
        <p class="strong rematch" aria-live="polite">{dynamic_text(words)}</p>
        <p class="unseen" aria-live="polite">{dynamic_text(spoken)}</p>
    }
    .into_any()
}

/// Rematch, and beside it whatever suits the offer.
pub fn buttons(app: &'static App) -> AnyView {
    let game = app.live_view();
    let offer = Memo::new(move |_| game.read().rematch);
    let act = move |action| app.act(Action::Live(action));
    let rematch = move || match offer.get_untracked() {
        Rematch::Agreed => app.open_next_round(),
        _ => act(LiveAction::OfferRematch),
    };
    let has_said = move || matches!(game.read().said[Side::One], Some((_, Phrase::GoodGame)));
    let other = move || match offer.get() {
        Rematch::OfferedByThem => {
            view! { <Button label=t!(no_thanks) on_press=move || act(LiveAction::DeclineRematch) /> }
        }
        Rematch::OfferedByUs => {
            view! { <Button label=t!(withdraw_offer) on_press=move || act(LiveAction::WithdrawRematch) /> }
        }
        _ => {
            view! { <Button label=t!(phrase_good_game) unavailable=has_said on_press=move || act(LiveAction::Say(Phrase::GoodGame)) /> }
        }
    };
    view! {
        <Button label=t!(rematch) class="primary" unavailable=move || offer.get() == Rematch::OfferedByUs on_press=rematch />
        {dynamic(other)}
    }
    .into_any()
}
