//! Arranging a fleet.

mod deck;
mod state;
mod tray;

use battleship_core::Side;
use battleship_profile::input::command::Command;
use leptos::prelude::*;

use crate::{
    app::use_app,
    board::{Board, Input},
    text::{self, t},
    widgets::{Bar, BoardScreen, Button, CommandField, Console, Icon, Waters, place_of},
};
use deck::DeployDeck;
use state::DeployState;
use tray::Tray;

/// More than this take two rows of the tray, so that each is wide enough for a finger.
const MOST_IN_A_ROW: usize = 8;

#[component]
pub fn Deploy(side: Side) -> impl IntoView {
    let app = use_app();
    let (info, state) = (app.overview().get().info, DeployState::new(app.deployment(), side));
    let DeployState { setup, cursor, status, .. } = state;
    let scene = Memo::new(move |_| state.scene());
    let handle = Memo::new(move |_| Vec::from_iter(state.handle_cue()));
    let input = Input { cursor, on_gesture: Callback::new(move |it| state.handle(it)) };
    let console =
        Console::new(setup.grid(), status, Callback::new(move |it| state.run_command(it)))
            .with_rotation(true);
    let title = match info.mission {
        Some(mission) => text::mission(mission),
        None if info.is_shared() => t!(deploy_for, name = text::players(&info)[side]),
        None => t!(deploy).to_owned(),
    };
    let tip = t!(deploy_tip, id = text::craft(setup));
    let class =
        if setup.unit_count() > MOST_IN_A_ROW { "single deploy crowded" } else { "single deploy" };
    let (place, player) = (place_of(&info), info.is_shared().then_some(side));
    view! {
        <BoardScreen setup class place console player>
            <Bar title shows_title=true lines=move || vec![status.or(|| tip.to_owned())] />
            <DeployDeck info side />
            <Waters class="first">
                <Tray state />
                <Board scene label=t!(your_fleet) input layers=vec![handle] />
            </Waters>
            <DeployTools state console />
        </BoardScreen>
    }
}

#[component]
fn DeployTools(state: DeployState, console: Console) -> impl IntoView {
    let DeployState { setup, history, status, .. } = state;
    let run = move |command| move || _ = state.run_command(command);
    let say = move |words: &'static str| move || status.say(words);
    let (example, form) = match (setup.has_planes(), text::has_bent_ships(setup)) {
        (true, _) => (t!(plane_example), t!(type_heading)),
        (false, true) => (t!(ship_example), t!(type_ends_or_heading)),
        (false, false) => (t!(ship_example), t!(type_ends)),
    };
    view! {
        <div class="tools">
            <Button label=t!(rotate) class="tool repeats" icon=Icon::Rotate on_press=run(Command::Rotate) />
            <Button label=t!(random) class="tool repeats" icon=Icon::Random on_press=run(Command::Random) />
            <Button label=t!(clear) class="tool repeats" icon=Icon::Clear on_press=run(Command::Clear) />
            <Button
                label=t!(undo) class="tool repeats" icon=Icon::Undo on_press=move || state.undo()
                unavailable=move || !history.read().can_undo() on_refused=say(t!(no_change_to_undo))
            />
            <Button
                label=t!(redo) class="tool repeats" icon=Icon::Redo on_press=move || state.redo()
                unavailable=move || !history.read().can_redo() on_refused=say(t!(no_change_to_redo))
            />
            <CommandField console example form />
            <Button
                label=t!(start) class="primary" on_press=run(Command::Start)
                unavailable=move || state.is_unfinished() on_refused=run(Command::Start)
            />
        </div>
    }
}
