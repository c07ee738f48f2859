//! The first dodging mission, as the lesson before a player's first puzzle. Nothing of it is saved.

use battleship_profile::{
    game::standings::Mood,
    input::pencil::Pencil,
    progress::voyage::{MissionSave, first_dodging_mission},
};
use battleship_voyage::Attempt;
use leptos::prelude::*;

use super::{board, mission::rack, state::MissionState};
use crate::{
    board::Board,
    redraw::{dynamic, paragraph},
    screens::fire_control,
    state::App,
    text::t,
    widgets::{Bar, BoardScreen, Button, CommandField, Sea, face},
};

pub fn draw(app: &'static App) -> Option<AnyView> {
    let mission = first_dodging_mission();
    let attempt = Attempt::new(mission, 0)?;
    let save = RwSignal::new(MissionSave { attempt, pencil: Pencil::default(), is_counted: true });
    let state = MissionState::new(
        app,
        Memo::new(move |_| save.get()),
        Callback::new(move |it| save.set(it)),
    );
    let (scene, setup, status) = (board::scene(state), state.setup, state.control.status);
    let console = fire_control::console(state, scene);
    let is_over = Memo::new(move |_| state.shown.read().outcome.is_some());
    let words = move || match (is_over.get(), state.shown.read().own_moves) {
        (true, _) => t!(lesson_learned),
        (false, 0) => t!(puzzle_rule),
        (false, _) => t!(lesson_dodged),
    };
    let leave = move || app.change_settings(|settings| settings.knows_dodging = true);
    let onwards = move || match is_over.get() {
        true => view! { <Button label=t!(to_the_puzzle) class="primary" on_press=leave /> },
        false => view! { <Button label=t!(skip) on_press=leave /> },
    };
    let screen = view! {
        <BoardScreen setup class="single puzzle mission" console>
            <Bar title=t!(lesson) shows_title=true lines=move || vec![status.or(|| state.news())] />
            <Sea class="first">
                <Board scene label=t!(enemy_waters) input=fire_control::input(state) layers=board::layers(state) />
            </Sea>
            <div class="panel">
                <div class="host" aria-live="polite">
                    {face(mission.sea().host(), Mood::Glad)}
                    {dynamic(move || paragraph("remark", words()))}
                </div>
                {rack(state)}
            </div>
            <div class="tools">
                <CommandField console example=t!(square_example) form=t!(type_a_square) />
                {fire_control::fire_button(state)}
                {dynamic(onwards)}
            </div>
        </BoardScreen>
    };
    Some(screen.into_any())
}
