//! Both fleets, with nothing hidden any more.

use battleship_core::Side;
use battleship_profile::progress::livery::Livery;
use leptos::prelude::*;

use super::Ended;
use crate::{
    board::{Board, Fit, Scene, is_wide},
    text::{self, t},
    widgets::BoardBox,
};

#[component]
pub(super) fn Fleets(game: Ended) -> impl IntoView {
    let side = game.finished.read_value().main_side();
    view! {
        <div class="fleets" class:wide=is_wide(game.info.read().rules.setup().grid())>
            <RevealedFleet game owner=side />
            <RevealedFleet game owner=!side />
        </div>
    }
}

/// Nothing, if nobody fired at that side.
#[component]
fn RevealedFleet(game: Ended, owner: Side) -> impl IntoView {
    let (info, finished) = (game.info.get(), game.finished.get_value());
    let (knowledge, fleet) = (finished.battle().knowledge(!owner)?, finished.game().fleet(owner)?);
    let (class, name, scene, livery) = match owner == finished.main_side() {
        true => {
            ("own-fleet", t!(your_fleet), Scene::own(knowledge, Some(fleet)), Livery::default())
        }
        false => (
            "enemy-fleet",
            t!(enemy_waters),
            Scene::revealed(knowledge, fleet),
            info.their_livery.clone(),
        ),
    };
    let label = match info.is_shared() {
        true => t!(fleet_of, name = text::players(&info)[owner]),
        false => name.to_owned(),
    };
    let (grid, caption) = (scene.grid, label.clone());
    Some(view! {
        <div class=class data-hull=livery.hull data-flag=livery.flag>
            <p class="chip" aria-hidden="true">{caption}</p>
            <BoardBox grid><Board scene=scene.at_rest() label fit=Fit::Shrinks /></BoardBox>
        </div>
    })
}
