//! The motion of a clue, which `style/board/clues.css` draws: the instrument's own, and then the
//! ripple that settles the water and lights the squares beyond it.

use battleship_core::{Square, SquareSet};
use battleship_patrol::{Clue, Decoy, Event, Finding, Reading, Readings};

use crate::board::Cue;

/// The beats that the splash and the number have to themselves.
const LEAD: usize = 2;

pub fn cues(readings: &Readings) -> Vec<Cue> {
    let (older, newer) = readings.by_age();
    let mut lit: SquareSet = older.iter().flat_map(pointed_at).collect();
    let mut cues = Vec::new();
    for clue in newer {
        for square in pointed_at(clue) {
            cues.extend((!lit.contains(square)).then(|| reached(clue.square, square, "lighting")));
            lit.insert(square);
        }
    }
    for event in &readings.events {
        match *event {
            Event::Settled(from, squares) => {
                cues.extend(squares.iter().map(|square| reached(from, square, "settling")));
            }
            Event::Fogged(squares) => cues.extend(squares.iter().map(|it| Cue::at(it, "inking"))),
            Event::Struck(square, Finding::Decoy(Decoy::Mine)) => {
                cues.push(Cue::at(square, "echo"));
            }
            _ => {}
        }
    }
    cues.extend(newer.iter().filter_map(instrument));
    cues
}

fn pointed_at(clue: &Clue) -> impl Iterator<Item = Square> {
    clue.patches.iter().flat_map(|patch| patch.squares.iter())
}

/// A cue that waits for the ripple to come from there.
fn reached(from: Square, square: Square, class: &'static str) -> Cue {
    let steps = from.column().abs_diff(square.column()) + from.row().abs_diff(square.row());
    Cue { delay: LEAD + usize::from(steps), ..Cue::at(square, class) }
}

fn instrument(clue: &Clue) -> Option<Cue> {
    let at = |class| Cue::at(clue.square, class);
    match clue.reading {
        // Its wave runs for a beat a step.
        Reading::Steps(steps) => Some(Cue { delay: steps.into(), ..at("listening") }),
        Reading::Around(_) => Some(at("looking")),
        Reading::Lines(..) => Some(at("beaming")),
        Reading::Sightings(_) => Some(at("peering")),
        // The needle on its disc does the moving.
        Reading::Bearing(..) | Reading::Across | Reading::Down => None,
    }
}
