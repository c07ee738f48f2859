//! The controls under the thumb.

use battleship_core::Weapon;
use leptos::prelude::*;

use super::{Play, WeaponButtons, sketchpad::PencilTools};
use crate::{
    app::use_app,
    text::t,
    widgets::{Button, CommandField, Console, Icon, is_typing_offered},
};

/// Its children are the mode's own buttons.
#[component]
pub fn Tools(
    play: Play,
    console: Console,
    #[prop(default = true)] has_pencil: bool,
    /// Those that a load may be spent on.
    #[prop(optional)]
    weapons: Vec<Weapon>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let control = play.control;
    if !has_pencil {
        control.sketchpad.close();
    }
    let example = if control.aims_first() { t!(square_example_short) } else { t!(square_example) };
    let take_pencil = move || {
        control.weapons.put_away();
        control.sketchpad.open();
    };
    let is_aiming_weapon = move || control.weapons.chosen().is_some();
    let is_short =
        move || control.aim.is_volley() && control.aim.squares().len() != control.aim.size();
    let fire = move || _ = control.fire_at_aim();
    let app = use_app();
    let is_roomy =
        move || !(play.setup.is_armed() || control.aims_first() || is_typing_offered(app));
    view! {
        <div class="tools" class:roomy=is_roomy class:aiming-weapon=is_aiming_weapon hidden=move || control.sketchpad.is_open()>
            <CommandField console example form=t!(type_a_square) />
            <Show when=move || has_pencil>
                <Button label=t!(pencil) class="tool" icon=Icon::Pencil on_press=take_pencil />
            </Show>
            {children.map(|children| children())}
            <Show when=move || control.aims_first() || is_aiming_weapon()>
                <Button label=t!(fire) class="primary" icon=Icon::Fire unavailable=is_short on_press=fire on_refused=fire />
            </Show>
            {play.setup.is_armed().then(|| view! { <WeaponButtons weapons=control.weapons offered=weapons /> })}
        </div>
        <Show when=move || control.sketchpad.is_open()>
            <PencilTools sketchpad=control.sketchpad />
        </Show>
    }
}
