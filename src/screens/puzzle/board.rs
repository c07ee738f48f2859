//! What a puzzle's board shows.

use battleship_core::{Fleet, Placement, Unit};
use battleship_engine::Defence;
use battleship_profile::game::pace::Pace;
use leptos::prelude::*;

use super::state::{Phase, PuzzleState};
use crate::{
    board::{Cue, Figure, Layer, Look, Scene},
    screens::cues::{fires, impacts},
    skin::Mark,
    text::t,
};

pub fn scene(state: PuzzleState) -> Memo<Scene> {
    let known = Memo::new(move |_| known(state));
    Memo::new(move |_| {
        let mut scene = match (state.phase.get(), state.defence.get()) {
            (Phase::Open, _) | (_, None) => {
                state.control.sketchpad.draw_on(with_hiding_place(state, known.get()))
            }
            (_, Some(defence)) => ending(&defence, state.is_escaping.get()),
        };
        for (number, shot) in (1..).zip(state.shots.get()) {
            scene.cell_mut(shot.square).note.get_or_insert(format!("{number}"));
        }
        if let Phase::Failed(slip) = state.phase.get() {
            scene =
                scene.with_mark(state.shots.read()[slip.shot].square, Mark::Clash, t!(the_slip));
            if state.progress.read().may_be_helped() {
                scene = scene.with_mark(slip.better, Mark::Best, t!(suggested));
            }
        }
        state
            .control
            .aim
            .squares()
            .into_iter()
            .fold(scene, |scene, it| scene.with_mark(it, Mark::Aim, t!(aimed)))
    })
}

fn with_hiding_place(state: PuzzleState, mut scene: Scene) -> Scene {
    let shown = state.hiding_place.get().zip(state.defence.get());
    if let Some(fleet) = shown.and_then(|(nth, it)| it.hiding_places.into_iter().nth(nth)) {
        let afloat = fleet.units().filter(|unit| !wrecks(state).contains(unit));
        scene.figures.extend(afloat.map(|(unit, at)| Figure { unit, at, look: Look::Sketched }));
    }
    scene
}

/// The fleet that fits every answer. While it escapes, it is drawn where the last miss would have
/// hit it, and the styles then move it from there.
fn ending(defence: &Defence, is_escaping: bool) -> Scene {
    let mut scene = Scene::revealed(&defence.knowledge, &defence.fleet).at_rest();
    if let Some(dodged) = defence.dodged.as_ref().filter(|_| is_escaping) {
        let is_in = |fleet: &Fleet, unit| fleet.units().any(|it| it == unit);
        let left = dodged.units().filter(|&it| !is_in(&defence.fleet, it));
        let moved = scene.figures.iter_mut().filter(|it| !is_in(dodged, (it.unit, it.at)));
        moved.zip(left).for_each(|(figure, (_, at))| (figure.at, figure.look) = (at, Look::Held));
    }
    scene
}

/// Only the squares where something may yet lie are lit, so that the work is in choosing
/// among them and not in combing the board.
fn known(state: PuzzleState) -> Scene {
    let (knowledge, wrecks) = (state.knowledge.read(), wrecks(state));
    let live = state.defence.get().map(|defence| state.bright_squares(&defence));
    let mut scene = Scene::with_known_wrecks(&knowledge, &wrecks);
    for square in state.setup.grid().squares() {
        let is_wreck = wrecks.iter().any(|&(unit, at)| unit.covers(at, square));
        let is_live = live.as_ref().is_some_and(|live| live.contains(&square));
        if is_wreck {
            scene.add_detail(square, t!(wreck));
        }
        if is_live && !is_wreck {
            scene.light(square);
        } else {
            scene.marks.push((square, Mark::Shade));
        }
    }
    // The shots that it starts with are in no real order.
    if state.shots.read().is_empty() { scene.at_rest() } else { scene }
}

/// A plane that was down from the start is drawn, since the answers leave it only one place.
fn wrecks(state: PuzzleState) -> Vec<(Unit, Placement)> {
    if state.setup.has_planes() {
        state.puzzle.read_value().wrecks().collect()
    } else {
        state.knowledge.read().wrecks()
    }
}

pub fn layers(state: PuzzleState) -> Vec<Layer> {
    let layer = |cues: fn(PuzzleState) -> Vec<Cue>| {
        Memo::new(move |_| if state.app.pace() == Pace::Show { cues(state) } else { Vec::new() })
    };
    vec![layer(burning), layer(landing), layer(flight)]
}

fn burning(state: PuzzleState) -> Vec<Cue> {
    match state.phase.get() {
        Phase::Open => fires(&state.knowledge.read(), &wrecks(state)),
        Phase::Failed(_) | Phase::Solved => Vec::new(),
    }
}

fn landing(state: PuzzleState) -> Vec<Cue> {
    let latest = state.shots.get().pop().filter(|_| state.has_fired());
    impacts(latest.as_slice(), &state.knowledge.read(), &wrecks(state))
}

fn flight(state: PuzzleState) -> Vec<Cue> {
    let flying = state.progress.get().squares.into_iter().skip(state.shots.read().len());
    flying.filter(|_| state.has_fired()).map(|square| Cue::at(square, "shell")).collect()
}
