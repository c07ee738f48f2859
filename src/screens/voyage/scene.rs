//! What a mission's board shows.

use battleship_core::{Answer, Square};
use battleship_profile::progress::voyage::first_dodging_mission;
use battleship_voyage::{Totals, View};
use leptos::prelude::*;

use crate::{
    board::{Scene, Total},
    play::{Play, dodging_scene},
    skin::Mark,
    text::t,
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
    let mut scene = match &view.outcome {
        Some(outcome) => Scene::revealed(&view.knowledge, &outcome.fleet),
        // Working out where the water is would be solving it.
        None if view.totals.is_some() => with_hints(view, Scene::enemy(&view.knowledge)),
        None => waters.get(),
    };
    if let Some(totals) = &view.totals {
        scene = with_totals(view, scene, totals);
    }
    // The shots that it starts with are in no real order.
    if view.own_moves == 0 { scene.at_rest() } else { scene }
}

fn with_hints(view: &View, mut scene: Scene) -> Scene {
    for square in view.water.iter().filter(|&it| view.knowledge.check(it).is_ok()) {
        scene = scene.with_mark(square, Mark::Water, t!(water));
    }
    let Some(hint) = &view.hint else { return scene };
    let (mark, word) =
        if hint.is_ship { (Mark::Best, t!(suggested)) } else { (Mark::Last, t!(ruled_out)) };
    hint.squares.iter().fold(scene.at_rest(), |scene, &square| scene.with_mark(square, mark, word))
}

fn with_totals(view: &View, mut scene: Scene, Totals { rows, columns }: &Totals) -> Scene {
    let (knowledge, grid) = (&view.knowledge, scene.grid);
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
