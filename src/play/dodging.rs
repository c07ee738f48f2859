//! What the board shows of a fleet that dodges, in a puzzle or on the Voyage.

use battleship_core::Fleet;
use battleship_profile::play::Playable;
use battleship_puzzles::Dodging;

use crate::{
    board::{Figure, Look, Scene},
    skin::Mark,
    text::t,
};

/// `is_over` says whether the last shot has had its moment. `ghost` is a hiding place to outline.
pub fn dodging_scene(game: &Dodging, is_over: bool, ghost: Option<&Fleet>) -> Scene {
    let mut scene = match game.winner() {
        None => possibilities(game, ghost),
        Some(_) => ending(game, game.is_lost() && !is_over),
    };
    // Given misses are small dots, so that the player's own stand out.
    let own = game.squares();
    let given =
        scene.marks.iter_mut().filter(|(at, mark)| *mark == Mark::Miss && !own.contains(at));
    given.for_each(|(_, mark)| *mark = Mark::Water);
    for (number, shot) in (1..).zip(game.shots()) {
        scene.cell_mut(shot.square).note.get_or_insert(format!("{number}"));
    }
    scene
}

/// Only the squares where something may yet lie are lit, so that the work is in choosing among them
/// and not in combing the board.
fn possibilities(game: &Dodging, ghost: Option<&Fleet>) -> Scene {
    let (knowledge, wrecks, possible) = (game.knowledge(), game.wrecks(), game.possible());
    let mut scene = Scene::with_known_wrecks(knowledge, &wrecks);
    for square in knowledge.setup().grid().squares() {
        let is_wreck = wrecks.iter().any(|&(unit, at)| unit.covers(at, square));
        if is_wreck {
            scene.add_detail(square, t!(wreck));
        }
        if possible.contains(square) {
            scene.light(square);
        } else {
            scene.marks.push((square, Mark::Shade));
        }
    }
    let afloat = ghost.into_iter().flat_map(Fleet::units).filter(|unit| !wrecks.contains(unit));
    scene.figures.extend(afloat.map(|(unit, at)| Figure { unit, at, look: Look::Sketched }));
    // The shots that it starts with are in no real order.
    if game.shots().is_empty() { scene.at_rest() } else { scene }
}

/// The fleet that fits every answer. While it escapes, it is drawn where the last miss would have
/// hit it, and the styles then move it from there.
fn ending(game: &Dodging, is_escaping: bool) -> Scene {
    let defence = game.defence();
    let mut scene = Scene::revealed(&defence.knowledge, &defence.fleet).at_rest();
    if let Some(dodged) = defence.dodged.as_ref().filter(|_| is_escaping) {
        let is_in = |fleet: &Fleet, unit| fleet.units().any(|it| it == unit);
        let left = dodged.units().filter(|&it| !is_in(&defence.fleet, it));
        let moved = scene.figures.iter_mut().filter(|it| !is_in(dodged, (it.unit, it.at)));
        moved.zip(left).for_each(|(figure, (_, at))| (figure.at, figure.look) = (at, Look::Held));
    }
    match defence.slip {
        Some(slip) => scene
            .with_mark(game.shots()[slip.shot].square, Mark::Clash, t!(the_slip))
            .with_mark(slip.better, Mark::Best, t!(better_square)),
        None => scene,
    }
}
