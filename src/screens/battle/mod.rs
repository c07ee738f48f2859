//! The battle, as one side sees it.

mod exchange;
mod feedback;
mod hint;
mod playback;
mod roster;
mod sketchpad;
mod state;

use battleship_core::{Announce, Side};
use leptos::prelude::*;

pub use exchange::latest_shots;

use super::{daily, legend::legend};
use crate::{
    board::{Board, Input, Scene},
    live::{live, paragraph},
    model::{occasion::Against, order::Order, session::shown::Perspective},
    skin::Mark,
    text::{self, t},
    widgets::{Bar, BoardScreen, Button, CommandField, Confirm, Console, Icon, Question, Sea},
};
use roster::Rosters;
use state::BattleState;

#[component]
pub fn BattleScreen(perspective: Memo<Perspective>, side: Side) -> AnyView {
    let state = BattleState::new(perspective, side);
    let BattleState { setup, knowledge, status, hint, sketchpad, cursor, playback, .. } = state;
    let Perspective { info, battle, own_fleet, .. } = perspective.get();
    let face_up = info.is_shared() && own_fleet.is_none();
    feedback::follow(state);

    let known = Memo::new(move |_| Scene::enemy(&knowledge.read()));
    let scene = Memo::new(move |_| {
        let mut scene = known.get();
        if let Some(advice) = hint.advice() {
            scene = scene.with_advice(&advice);
        }
        if !face_up {
            scene = sketchpad.draw_on(scene);
        }
        match state.aim.get() {
            Some(square) => scene.with_mark(square, Mark::Aim, t!(aimed)),
            None => scene,
        }
    });
    let own_waters = (!battle.is_solo()).then(|| {
        let incoming = Memo::new(move |_| playback.shown.read().knowledge(!side).cloned().expect("it is not solo"));
        let scene = Memo::new(move |_| Scene::own(&incoming.read(), own_fleet.as_ref()));
        view! { <Sea class="second" caption=t!(your_fleet)><Board scene label=t!(your_fleet) /></Sea> }
    });
    let input = Input { cursor, on_gesture: Callback::new(move |gesture| state.handle(gesture)) };
    let obey = Callback::new(move |order| state.obey(order, &scene.read_untracked()));
    let console = Console::new(setup.grid(), status, obey).with_rotation(setup.has_planes());
    let is_sketching = Memo::new(move |_| sketchpad.is_open());
    let players = text::players(&info);
    let caption = t!(waters_of, name = text::participants(info.against, &info.names, true)[!side]);
    let names = if setup.announce() == Announce::Nothing {
        [side, !side].map(|side| players[side].clone())
    } else if info.is_shared() {
        [!side, side].map(|side| players[side].clone())
    } else {
        [t!(enemy), t!(yours)].map(str::to_owned)
    };
    let is_daily = info.against == Against::Daily;
    let daily = is_daily.then(|| daily::standing(state.info, knowledge.into(), false));
    let title = if is_daily { t!(confirm_giving_up_daily) } else { t!(confirm_giving_up) };
    let question = Question { title, yes: t!(confirm_giving_up_yes), no: t!(confirm_giving_up_no) };

    view! {
        <BoardScreen setup class=if battle.is_solo() { "single battle" } else { "pair battle" } console>
            <Bar title=t!(battle) lines=move || state.status_lines() />
            <Sea class="first" caption>
                <Board scene label=t!(enemy_waters) input />
            </Sea>
            {own_waters}
            <div class="panel">
                <Rosters battle=playback.shown side names />
                {daily}
                <div class="note">{note(state)}</div>
            </div>
            {live(move || if is_sketching.get() { sketchpad.tools() } else { untrack(|| tools(state, console, face_up)) })}
            <Confirm open=state.asks_to_give_up question on_confirm=move || state.give_up() />
        </BoardScreen>
    }
    .into_any()
}

/// The hint's legend, or a tip in a first game.
fn note(state: BattleState) -> AnyView {
    let tip = Memo::new(move |_| {
        let wanted = state.app.settings.read().tips;
        wanted.then(|| exchange::tip(&state.knowledge.read(), state.aims_first()))
    });
    live(move || match state.hint.advice() {
        Some(advice) => Some(legend(state.setup, &advice)),
        None => tip.get().map(|tip| paragraph("tip", tip)),
    })
}

fn tools(state: BattleState, console: Console, face_up: bool) -> AnyView {
    let hint = state.hint;
    let hint = state.info.read().against.level().map(|_| {
        view! {
            <Button label=t!(hint) class="tool" icon=Icon::Hint pressed=move || hint.is_on() on_press=move || hint.toggle() />
        }
    });
    // Face up, notes could not be kept from the other player.
    let pencil = (!face_up).then(|| {
        view! { <Button label=t!(pencil) class="tool" icon=Icon::Pencil on_press=move || state.sketchpad.open() /> }
    });
    let fire = state.aims_first().then(|| {
        view! { <Button label=t!(fire) class="primary" icon=Icon::Fire on_press=move || state.fire_at_aim() /> }
    });
    let example = if fire.is_some() { "B7" } else { t!(square_example) };
    view! {
        <div class="tools">
            <Button label=t!(give_up) class="tool" icon=Icon::Flag on_press=move || state.asks_to_give_up.set(true) />
            <Button label=t!(keys) class="tool roomy" icon=Icon::Keys on_press=move || _ = console.run(Order::ListKeys) />
            <CommandField console example form=t!(type_a_square) />
            {pencil}
            {hint}
            {fire}
        </div>
    }
    .into_any()
}
