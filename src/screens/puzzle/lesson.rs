//! The lessons before a first puzzle, and a first one of planes. Nothing of them is saved.

use battleship_core::Move;
use battleship_profile::{
    input::pencil::{Kit, Pencil},
    play::Playable,
    progress::voyage::first_dodging_mission,
};
use battleship_puzzles::Collection;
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
pub fn Lesson(is_of_planes: bool) -> impl IntoView {
    let app = use_app();
    let start = match is_of_planes {
        true => Collection::shipped().plane_lesson()?.begin(),
        false => Attempt::new(first_dodging_mission(), 0)?.view().dodging?,
    };
    let truth = RwSignal::new(start);
    let fire =
        move |action: Move| action.targets().iter().for_each(|&it| _ = truth.write().fire(it));
    let notes = Notes {
        kit: Kit::for_battle(truth.read().knowledge().setup()),
        pencil: Pencil::default().into(),
        on_change: Callback::new(drop),
    };
    let view = Memo::new(move |_| truth.get());
    let game = Cornering::new("lesson".to_owned(), view, Callback::new(fire), notes, is_of_planes);
    let Cornering { play, shown, console, corners, .. } = game;
    let is_learned = move || shown.read().winner().is_some();
    let words = move || match (is_learned(), shown.read().shots().len()) {
        (true, _) if shown.read().is_lost() => t!(lesson_escaped),
        (true, _) => t!(lesson_learned),
        (false, 0) if is_of_planes => t!(lesson_planes),
        (false, _) if is_of_planes => t!(lesson_planes_narrowed),
        (false, 0) => t!(puzzle_rule),
        (false, _) => t!(lesson_dodged),
    };
    let leave = move || {
        app.change_settings(|settings| {
            settings.knows_dodging = true;
            settings.knows_dodging_planes |= is_of_planes;
        });
    };
    Some(view! {
        <BoardScreen setup=play.setup class="single puzzle" place=PLACE console corners>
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
