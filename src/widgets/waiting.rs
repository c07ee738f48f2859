//! Waiting for the other fleet.

use battleship_core::{Knowledge, Side};
use leptos::prelude::*;

use super::{Bar, BoardScreen, Character, Host, Status, Waters, place_of};
use crate::{
    app::use_app,
    board::{Board, Scene},
    text::t,
};

/// The player's fleet, with the other side behind it and a `line` on what is being waited for.
#[component]
pub fn Waiting(
    title: &'static str,
    line: &'static str,
    #[prop(optional)] status: Status,
    /// What can be done meanwhile. It takes the other side's place.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let app = use_app();
    let (info, fleet) = (app.overview().get().info, app.waiting_fleet()?);
    let (setup, who) = (fleet.setup(), Character::of(&info, Side::Two, app.settings.read().avatar));
    let scene = Scene::own(&Knowledge::blank(setup), Some(&fleet));
    let (class, deck) = match children {
        Some(children) => {
            ("single waiting ended", view! { <div class="card">{children()}</div> }.into_any())
        }
        None => ("single waiting", view! { <Host who /> }.into_any()),
    };
    Some(view! {
        <BoardScreen setup class place=place_of(&info)>
            <Bar title shows_title=true lines=move || vec![status.or(|| line.to_owned())] />
            <div class="deck">{deck}</div>
            <Waters class="first"><Board scene label=t!(your_fleet) /></Waters>
        </BoardScreen>
    })
}
