//! The ordinary battle, with what a friend at another device adds to it.

use battleship_core::BySide;
use battleship_live::Standing;
use battleship_profile::game::session::shown::LiveView;
use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use super::{
    offers::Offers,
    phrases::{Phrases, SayButton, SpokenPhrase},
    words,
};
use crate::{
    app::use_app,
    screens::battle::{BattleScreen, Remote},
    text,
};

/// An answer that comes this soon needs no word of waiting.
const PROMPT_MS: u32 = 1500;

#[component]
pub fn LiveBattle() -> impl IntoView {
    let app = use_app();
    let (game, overview) = (app.live_view(), app.overview());
    let delivery = Memo::new(move |_| app.deliveries.of(game.read().id));
    let (phrases, is_fresh) = (Phrases::new(app, game), has_just_fired(game));
    let turn = Memo::new(move |_| {
        match is_fresh.get() && text::delivery_trouble(delivery.get()).is_none() {
            true => String::new(),
            false => words::turn(&game.read(), overview.read().battle.as_ref(), delivery.get()),
        }
    });
    let remote = Remote {
        turn: turn.into(),
        may_fire: Signal::derive(move || game.read().standing == Standing::OurTurn),
        phrases: BySide::from_fn(|side| {
            Signal::derive(move || phrases.said(side).map(text::phrase))
        }),
    };
    let tool = move || view! { <SayButton phrases /> };
    let aside = move || view! { <Offers game delivery /> <SpokenPhrase phrases /> };
    view! { <BattleScreen remote tool aside /> }
}

/// Most answers come at once, and a screen reader would still be telling of their journey.
fn has_just_fired(game: Memo<LiveView>) -> Memo<bool> {
    let awaits = Memo::new(move |_| game.read().standing == Standing::AwaitingAnswer);
    let is_late = RwSignal::new(awaits.get());
    Effect::new(move |_| {
        if !awaits.get() {
            is_late.set(false);
        }
        awaits.get().then(|| Timeout::new(PROMPT_MS, move || _ = is_late.try_set(true)))
    });
    Memo::new(move |_| awaits.get() && !is_late.get())
}
