//! The motion of each weapon. `style/weapons.css` draws these cues.

use std::iter;

use battleship_core::{Facing, Grid, Knowledge, Move, Placement, Shot, Square, Unit};

use super::{effects::impacts, playback::Flight};
use crate::board::Cue;

pub fn flight(flight: &Flight, grid: Grid) -> Vec<Cue> {
    match flight.action {
        Move::Bomb(centre) => vec![Cue::at(centre, "bomb-shadow"), Cue::at(centre, "bomb")],
        Move::Sonar(centre) => {
            let rings = (0..3).map(|delay| Cue { delay, ..Cue::at(centre, "ping") });
            rings.chain([Cue::at(centre, "sweep")]).collect()
        }
        Move::Torpedo(from, way) => {
            let lane = iter::successors(Some(from), |&at| grid.offset(at, way.step()));
            let wake = lane
                .take(flight.run)
                .zip(0..)
                .map(|(at, delay)| Cue { delay, ..Cue::at(at, "wake") });
            wake.chain([Cue { delay: flight.run, ..Cue::at(from, torpedo(way)) }]).collect()
        }
        _ => Vec::new(),
    }
}

/// The middle bursts first, and then its neighbours together.
pub fn bomb_burst(
    centre: Square,
    shots: &[Shot],
    knowledge: &Knowledge,
    wrecks: &[(Unit, Placement)],
) -> Vec<Cue> {
    let mut cues = impacts(shots, knowledge, wrecks);
    for cue in cues.iter_mut().filter(|cue| shots.iter().any(|shot| shot.square == cue.square)) {
        cue.delay = usize::from(cue.square != centre);
    }
    cues.push(Cue::at(centre, "shockwave"));
    cues
}

fn torpedo(way: Facing) -> &'static str {
    match way {
        Facing::Up => "torpedo up",
        Facing::Right => "torpedo",
        Facing::Down => "torpedo down",
        Facing::Left => "torpedo left",
    }
}
