//! What a mission's board shows.

use battleship_profile::progress::voyage::first_dodging_mission;
use battleship_voyage::View;
use leptos::prelude::*;

use crate::{
    board::Scene,
    play::{Play, dodging_scene},
};

pub fn mission_scene(play: Play, shown: Memo<View>) -> Memo<Scene> {
    let is_over = Memo::new(move |_| play.is_over());
    let waters = play.known_waters();
    let known = Memo::new(move |_| known(&shown.read(), waters, is_over.get()));
    Memo::new(move |_| match shown.read().outcome {
        Some(_) => known.get(),
        None => play.control.draw_on(known.get()),
    })
}

fn known(view: &View, waters: Memo<Scene>, is_over: bool) -> Scene {
    if let Some(game) = &view.dodging {
        // The first shows the ship's ghost, which slips away from each shot.
        let ghost = (view.mission == first_dodging_mission()).then(|| &game.defence().fleet);
        return dodging_scene(game, is_over, ghost);
    }
    let scene = match &view.outcome {
        Some(outcome) => Scene::revealed(&view.knowledge, &outcome.fleet),
        // As on a patrol, only a clue settles water there, and so all that has settled refuses a shot.
        None if view.mission.instrument().is_some() => {
            Scene::with_known_wrecks(&view.knowledge, &view.knowledge.wrecks())
        }
        None => waters.get(),
    };
    let scene = scene.with_readings(&view.readings, view.outcome.is_some());
    // The shots that it starts with are in no real order.
    if view.own_moves == 0 { scene.at_rest() } else { scene }
}
