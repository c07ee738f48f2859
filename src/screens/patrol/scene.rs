//! What the board shows and says of a hunt. Its clues are drawn by the overlay.

use battleship_patrol::HuntView;
use battleship_profile::play::{PatrolHunt, Playable};
use leptos::prelude::*;

use crate::{
    board::{Figure, Look, Scene},
    play::Play,
    skin::Mark,
    text::{self, t},
};

pub fn hunt_scene(play: Play, shown: Memo<PatrolHunt>) -> Memo<Scene> {
    let known = Memo::new(move |_| known_waters(&shown.read()));
    Memo::new(move |_| match play.is_over() {
        true => with_survivors(known.get(), &shown.read().hunt),
        false => play.control.draw_on(known.get()),
    })
}

fn known_waters(shown: &PatrolHunt) -> Scene {
    let (hunt, is_over) = (&shown.hunt, shown.winner().is_some());
    let scene = Scene::with_known_wrecks(shown.knowledge(), &shown.wrecks());
    let mut scene = scene.with_readings(&shown.readings(), is_over);
    for &(square, decoy) in &hunt.decoys {
        scene.add_detail(square, t!(hazard, id = decoy.id()));
    }
    for square in hunt.fog.iter().filter(|&square| hunt.open.contains(square) && !is_over) {
        scene = scene.with_mark(square, Mark::Fog, t!(hazard, id = "fog"));
    }
    for slot in &shown.patrol.slots {
        let zone = slot.on_miss.map(|(zone, _)| zone).filter(|zone| *zone != hunt.open);
        zone.unwrap_or_default().iter().for_each(|it| scene.add_detail(it, text::gear(slot.gear)));
    }
    scene
}

fn with_survivors(mut scene: Scene, hunt: &HuntView) -> Scene {
    let afloat = hunt.tags.iter().filter(|tag| !tag.is_sunk);
    for (unit, at) in afloat.filter_map(|tag| Some((tag.unit, tag.place?))) {
        scene.figures.push(Figure { unit, at, look: Look::Whole });
        unit.squares(scene.grid, at).for_each(|it| scene.add_detail(it, text::class(unit.class())));
    }
    for (_, mark) in scene.marks.iter_mut().filter(|(_, mark)| *mark == Mark::Hit) {
        *mark = Mark::Wound;
    }
    scene.at_rest()
}
