//! Waiting while the computer hides its fleet.

use battleship_core::Knowledge;
use leptos::prelude::*;

use crate::{
    app::use_app,
    board::{Board, Scene},
    text::t,
    widgets::{Bar, BoardScreen, Host, Waters, place_of},
};

#[component]
pub fn Waiting() -> impl IntoView {
    let app = use_app();
    let (info, fleet) = (app.overview().get().info, app.waiting_fleet()?);
    let (setup, who) = (fleet.setup(), info.against.level()?);
    let scene = Scene::own(&Knowledge::blank(setup), Some(&fleet));
    Some(view! {
        <BoardScreen setup class="single waiting" place=place_of(&info)>
            <Bar title=t!(battle) shows_title=true lines=vec![t!(admiral_deploys).to_owned()] />
            <div class="deck"><Host who /></div>
            <Waters class="first"><Board scene label=t!(your_fleet) /></Waters>
        </BoardScreen>
    })
}
