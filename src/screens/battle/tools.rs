//! A battle's own controls.

use battleship_core::Move;
use battleship_profile::game::session::Action;
use leptos::prelude::*;

use super::Battlefield;
use crate::{
    app::use_app,
    platform::page,
    play::{Menu, MenuItem, Tools},
    text::{self, t},
    widgets::{Button, Confirm, Console, Icon, Question, SettingSwitch},
};

#[component]
pub(super) fn BattleTools(
    field: Battlefield,
    console: Console,
    children: Children,
) -> impl IntoView {
    let (Battlefield { play, hint, asks_to_give_up, .. }, app) = (field, use_app());
    let info = field.shown.read().info.clone();
    let has_hints = info.against.level().is_some();
    // A shot still in the air would end the hint as it landed.
    let toggle_hint = move || {
        play.control.skip_effects();
        hint.toggle();
    };
    let title =
        if info.daily.is_some() { t!(confirm_giving_up_daily) } else { t!(confirm_giving_up) };
    let question = Question { title, yes: t!(confirm_giving_up_yes), no: t!(confirm_giving_up_no) };
    view! {
        // Face up, notes could not be kept from the other player.
        <Tools play console has_pencil=!field.is_face_up() weapons=info.weapons().to_vec()>
            <Show when=move || has_hints>
                <Button label=t!(hint) class="tool" icon=Icon::Hint pressed=move || hint.is_on() on_press=toggle_hint />
            </Show>
            {children()}
            <Show when=|| !page::is_touched()>
                <Button label=t!(give_up) class="tool" icon=Icon::Flag on_press=move || asks_to_give_up.set(true) />
            </Show>
        </Tools>
        <Confirm open=asks_to_give_up question on_confirm=move || app.act(Action::Play(play.side, Move::GiveUp)) />
    }
}

#[component]
pub(super) fn BattleMenu(field: Battlefield, console: Console) -> impl IntoView {
    let of_computer = field.shown.read().info.against.level().map(|_| t!(remarks));
    let remarks = of_computer.or(field.remote.map(|_| t!(show_phrases)));
    view! {
        <Menu console>
            {remarks.map(|label| view! { <SettingSwitch label field=|it| &mut it.remarks /> })}
            <MenuItem label=t!(give_up) icon=Icon::Flag on_press=move || field.asks_to_give_up.set(true) />
            <p class="quiet">{text::rules(field.shown.read_untracked().info.rules)}</p>
        </Menu>
    }
}
