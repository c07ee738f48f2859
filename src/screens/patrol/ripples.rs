//! The motion of a clue, which `style/board/clues.css` draws: the instrument's own, and then the
//! ripple that settles the water and lights the squares beyond it.

use battleship_core::{Square, SquareSet};
use battleship_patrol::{Clue, Decoy, Event, Finding, Reading};
use battleship_profile::{
    game::pace::Pace,
    play::{PatrolHunt, Playable},
};
use leptos::prelude::*;

use crate::{
    board::{Cue, Layer},
    play::Play,
};

/// The beats that the splash and the number have to themselves.
const LEAD: usize = 2;

pub fn ripples(play: Play, shown: Memo<PatrolHunt>) -> Layer {
    Memo::new(move |_| {
        let is_news = play.has_played() || shown.read().moves().is_empty();
        if is_news && play.pace.get() == Pace::Show { cues(&shown.read()) } else { Vec::new() }
    })
}

fn cues(shown: &PatrolHunt) -> Vec<Cue> {
    let (older, newer) = shown.clues_by_age();
    let mut lit: SquareSet = older.iter().flat_map(pointed_at).collect();
    let mut cues = Vec::new();
    for clue in newer {
        for square in pointed_at(clue) {
            cues.extend((!lit.contains(square)).then(|| reached(clue.square, square, "lighting")));
            lit.insert(square);
        }
    }
    for event in &shown.events {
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
