//! What a mission's board shows.

use battleship_core::{Answer, Square};
use battleship_profile::{game::pace::Pace, progress::voyage::first_dodging_mission};
use battleship_voyage::Totals;
use leptos::prelude::*;

use super::state::MissionState;
use crate::{
    board::{Cue, Figure, Layer, Look, Scene, Total},
    screens::cues,
    skin::Mark,
    text::t,
};

pub fn scene(state: MissionState) -> Memo<Scene> {
    let known = Memo::new(move |_| known(state));
    let control = state.control;
    Memo::new(move |_| {
        if state.shown.read().outcome.is_some() {
            return known.get();
        }
        let scene = control.weapons.draw_on(control.sketchpad.draw_on(known.get()));
        control
            .aim
            .squares()
            .into_iter()
            .fold(scene, |scene, it| scene.with_mark(it, Mark::Aim, t!(aimed)))
    })
}

fn known(state: MissionState) -> Scene {
    let view = state.shown.read();
    let mut scene = match &view.outcome {
        Some(outcome) => Scene::revealed(&view.knowledge, &outcome.fleet),
        None => with_hints(state, with_dodging(state, Scene::enemy(&view.knowledge))),
    };
    if let Some(totals) = &view.totals {
        scene = with_totals(state, scene, totals);
    }
    // The shots that it starts with are in no real order.
    if view.own_moves == 0 { scene.at_rest() } else { scene }
}

fn with_hints(state: MissionState, mut scene: Scene) -> Scene {
    let view = state.shown.read();
    for square in view.water.iter().filter(|&it| view.knowledge.check(it).is_ok()) {
        scene = scene.with_mark(square, Mark::Water, t!(water));
    }
    let Some(hint) = &view.hint else { return scene };
    let (mark, word) =
        if hint.is_ship { (Mark::Best, t!(suggested)) } else { (Mark::Last, t!(ruled_out)) };
    hint.squares.iter().fold(scene.at_rest(), |scene, &square| scene.with_mark(square, mark, word))
}

/// Only the squares where the fleet may yet lie are lit.
fn with_dodging(state: MissionState, mut scene: Scene) -> Scene {
    let Some(defence) = state.defence.get() else { return scene };
    for square in defence.knowledge.unshot() {
        match defence.live.contains(&square) {
            true => scene.light(square),
            false => scene.marks.push((square, Mark::Shade)),
        }
    }
    // The first lesson shows the ship's ghost, which slips away from each shot.
    if state.mission == first_dodging_mission() {
        scene.figures.extend(defence.fleet.units().map(|(unit, at)| Figure {
            unit,
            at,
            look: Look::Sketched,
        }));
    }
    scene
}

fn with_totals(state: MissionState, mut scene: Scene, Totals { rows, columns }: &Totals) -> Scene {
    let (knowledge, grid) = (state.knowledge.read(), state.setup.grid());
    let hits = || grid.squares().filter(|&it| knowledge.answer_at(it).is_some_and(Answer::struck));
    let along = |numbers: &[u8], line: fn(Square) -> u8| {
        let total = |(nth, &number)| Total {
            number,
            is_met: hits().filter(|&it| line(it) == nth).count() == usize::from(number),
        };
        (0..).zip(numbers).map(total).collect()
    };
    scene.totals = Some([along(columns, Square::column), along(rows, Square::row)]);
    for square in knowledge.unshot() {
        let (row, column) =
            (rows[usize::from(square.row())], columns[usize::from(square.column())]);
        scene.add_detail(square, t!(square_totals, row, column));
    }
    scene
}

pub fn layers(state: MissionState) -> Vec<Layer> {
    let wrecks = Memo::new(move |_| state.knowledge.read().wrecks());
    let layer = |cues: Box<dyn Fn() -> Option<Vec<Cue>> + Send + Sync>| {
        Memo::new(move |_| {
            (state.app.pace() == Pace::Show).then(&cues).flatten().unwrap_or_default()
        })
    };
    let fires = move || {
        state
            .shown
            .read()
            .outcome
            .is_none()
            .then(|| cues::fires(&state.knowledge.read(), &wrecks.read()))
    };
    let landing = move || {
        let last = state.last_move().filter(|_| state.control.since_firing().is_some())?;
        Some(cues::landing(&last.action, &last.reports, &state.knowledge.read(), &wrecks.read()))
    };
    let flight = move || Some(cues::flight(&state.flight.get()?, state.setup.grid()));
    vec![layer(Box::new(fires)), layer(Box::new(landing)), layer(Box::new(flight))]
}
