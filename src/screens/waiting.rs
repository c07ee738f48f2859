//! Waiting for the other fleet.

use battleship_core::Knowledge;
use leptos::prelude::*;

use crate::{
    app::use_app,
    board::{Board, Scene},
    text::t,
    widgets::{Bar, BoardScreen, Status, Waters},
};

/// The player's fleet, with what is being waited for and what can be done meanwhile.
pub fn waiting(
    title: &'static str,
    line: &'static str,
    status: Status,
    panel: Option<AnyView>,
) -> AnyView {
    let fleet = use_app().waiting_fleet().expect("the player has deployed");
    let (setup, scene) =
        (fleet.setup(), Scene::own(&Knowledge::blank(fleet.setup()), Some(&fleet)));
    view! {
        <BoardScreen setup class="single waiting">
            <Bar title shows_title=true lines=move || vec![status.or(|| line.to_owned())] />
            <Waters class="first"><Board scene label=t!(your_fleet) /></Waters>
            <div class="panel">{panel}</div>
        </BoardScreen>
    }
    .into_any()
}
