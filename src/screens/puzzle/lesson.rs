//! The first dodging mission, as the lesson before a player's first puzzle. Nothing of it is saved.

use battleship_core::Move;
use battleship_profile::{
    input::pencil::{Kit, Pencil},
    play::Playable,
    progress::voyage::first_dodging_mission,
};
use battleship_voyage::Attempt;
use leptos::prelude::*;

use super::cornering::{Cornering, CorneringDeck, CorneringWaters, PLACE};
use crate::{
    app::use_app,
    play::{Notes, Tools},
    text::t,
    widgets::{Bar, BoardScreen, Button, Speech},
};

#[component]
pub fn Lesson() -> impl IntoView {
    let app = use_app();
    let truth = RwSignal::new(Attempt::new(first_dodging_mission(), 0)?.view().dodging?);
    let fire =
        move |action: Move| action.targets().iter().for_each(|&it| _ = truth.write().fire(it));
    let notes = Notes {
        kit: Kit::for_battle(truth.read().knowledge().setup()),
        pencil: Pencil::default().into(),
        on_change: Callback::new(drop),
    };
    let view = Memo::new(move |_| truth.get());
    let game = Cornering::new("lesson".to_owned(), view, Callback::new(fire), notes, false);
    let Cornering { play, shown, console, .. } = game;
    let is_learned = move || shown.read().winner().is_some();
    let words = move || match (is_learned(), shown.read().shots().len()) {
        (true, _) => t!(lesson_learned),
        (false, 0) => t!(puzzle_rule),
        (false, _) => t!(lesson_dodged),
    };
    let leave = move || app.change_settings(|settings| settings.knows_dodging = true);
    Some(view! {
        <BoardScreen setup=play.setup class="single puzzle" place=PLACE console>
            <Bar title=t!(lesson) shows_title=true lines=move || game.status_lines() />
            <CorneringWaters game />
            <CorneringDeck game><div aria-live="polite"><Speech text=words /></div></CorneringDeck>
            <Tools play console has_pencil=false>
                <Show when=is_learned fallback=move || view! { <Button label=t!(skip) on_press=leave /> }>
                    <Button label=t!(to_the_puzzle) class="primary" on_press=leave />
                </Show>
            </Tools>
        </BoardScreen>
    })
}
