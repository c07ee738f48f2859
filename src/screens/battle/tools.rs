//! The controls under the boards. A touch screen keeps the rare ones in a menu.

use battleship_profile::input::command::Command;
use leptos::prelude::*;

use super::state::BattleState;
use crate::{
    platform::page,
    redraw::dynamic,
    screens::fire_control::fire_button,
    text::t,
    widgets::{Button, CommandField, Console, Dialog, Icon, SettingSwitch, is_typing_offered},
};

pub fn tools(state: BattleState, console: Console, face_up: bool) -> AnyView {
    let (hint, is_touched) = (state.hint, page::is_touched());
    let rare = if is_touched { menu(state, console) } else { rare(state, console, "tool", || {}) };
    let example =
        if state.control.aims_first() { t!(square_example_short) } else { t!(square_example) };
    let field = view! { <CommandField console example form=t!(type_a_square) /> };
    // Face up, notes could not be kept from the other player.
    let pencil = (!face_up).then(|| {
        view! { <Button label=t!(pencil) class="tool" icon=Icon::Pencil on_press=move || { state.control.weapons.put_away(); state.control.sketchpad.open() } /> }
    });
    // A shot still in the air would end the hint as it landed.
    let toggle_hint = move || {
        state.playback.finish();
        hint.toggle();
    };
    let hint = state.info.read().against.level().map(|_| {
        view! {
            <Button label=t!(hint) class="tool" icon=Icon::Hint pressed=move || hint.is_on() on_press=toggle_hint />
        }
    });
    let weapons = state.control.weapons;
    let fire = dynamic(move || (weapons.turn_button(), fire_button(state)));
    let class = move || if weapons.chosen().is_some() { "tools aiming-weapon" } else { "tools" };
    let buttons = state.setup.is_armed().then(|| weapons.buttons(state.info.read().weapons()));
    let say = state.remote.map(|remote| remote.tool.run(()));
    view! { <div class=class>{rare} {field} {pencil} {hint} {say} {fire} {buttons}</div> }
        .into_any()
}

/// `before` runs ahead of whatever is pressed.
fn rare(
    state: BattleState,
    console: Console,
    class: &'static str,
    before: impl Fn() + Copy + Send + Sync + 'static,
) -> AnyView {
    let give_up = move || {
        before();
        state.asks_to_give_up.set(true);
    };
    let list_keys = move || {
        before();
        console.run(Command::ListKeys);
    };
    let has_keys = Memo::new(|_| is_typing_offered());
    let keys = move || view! { <Button label=t!(keys) class icon=Icon::Keys on_press=list_keys /> };
    view! {
        <Button label=t!(give_up) class icon=Icon::Flag on_press=give_up />
        {dynamic(move || has_keys.get().then(keys))}
    }
    .into_any()
}

fn menu(state: BattleState, console: Console) -> AnyView {
    let open = RwSignal::new(false);
    let type_moves = move || {
        open.set(false);
        // The dialog gives the focus back as it closes.
        request_animation_frame(move || console.go_to_field());
    };
    let of_computer = state.info.read().against.level().map(|_| t!(remarks));
    let remarks = of_computer.or(state.remote.map(|_| t!(show_phrases))).map(|label| {
        view! { <SettingSwitch label field=|it| &mut it.remarks /> }
    });
    view! {
        <Button label=t!(menu) class="tool" icon=Icon::Menu on_press=move || open.set(true) />
        <Dialog open title=t!(menu)>
            <SettingSwitch label=t!(skip_animations) detail=t!(about_skip_animations) field=|it| &mut it.skips_animations />
            {remarks}
            <div class="menu">
                <Button label=t!(type_moves) icon=Icon::Pencil on_press=type_moves />
                {rare(state, console, "", move || open.set(false))}
                <Button label=t!(close) class="primary" autofocus=true on_press=move || open.set(false) />
            </div>
        </Dialog>
    }
    .into_any()
}
