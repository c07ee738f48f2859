//! The motion of a shot or a weapon, which `style/board/shots.css` and `weapons.css` draw. All of
//! it comes from answers that have landed, so it tells no secret.

use std::iter;

use battleship_core::{
    Answer, Facing, Grid, Knowledge, Move, Placement, Report, Shot, Square, Unit,
};
use battleship_profile::game::{pace::Flight, standings};

use crate::{board::Cue, skin::Mark};

/// Each is a moving layer, and many of those would slow a tap.
const MOST_FIRES: usize = 4;
/// How many go off across the fleet at the last shot.
const LAST_BLASTS: usize = 7;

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
        _ => flight.action.targets().iter().map(|&square| Cue::at(square, "shell")).collect(),
    }
}

/// For a move that has just landed.
pub fn landing(
    action: &Move,
    reports: &[Report],
    knowledge: &Knowledge,
    wrecks: &[(Unit, Placement)],
) -> Vec<Cue> {
    let shots = standings::shots_in(reports);
    match *action {
        Move::Bomb(centre) => bomb_burst(centre, &shots, knowledge, wrecks),
        // The wake has marked the misses.
        Move::Torpedo(..) => impacts(&shots[shots.len().saturating_sub(1)..], knowledge, wrecks),
        _ => impacts(&shots, knowledge, wrecks),
    }
}

/// The middle bursts first, and then its neighbours together.
fn bomb_burst(
    centre: Square,
    shots: &[Shot],
    knowledge: &Knowledge,
    wrecks: &[(Unit, Placement)],
) -> Vec<Cue> {
    let mut cues = impacts(shots, knowledge, wrecks);
    for cue in cues.iter_mut().filter(|cue| shots.iter().any(|shot| shot.square == cue.square)) {
        cue.delay = usize::from(cue.square != centre);
    }
    let has_hit = shots.iter().any(|shot| shot.answer.struck());
    cues.push(Cue::at(centre, if has_hit { "shockwave" } else { "shockwave plume" }));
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

/// For shots that have just landed. Every impact is round, so that none gives away a facing.
pub fn impacts(shots: &[Shot], knowledge: &Knowledge, wrecks: &[(Unit, Placement)]) -> Vec<Cue> {
    let mut cues = Vec::new();
    for (delay, shot) in shots.iter().enumerate() {
        cues.push(Cue { delay, ..Cue::at(shot.square, Mark::of(shot.answer).class()) });
        if shot.answer == Answer::Nose {
            cues.push(Cue { delay, ..Cue::at(shot.square, "falling") });
        }
        if let Answer::Sunk(_) = shot.answer {
            let wreck = wrecks.iter().filter(|&&(unit, at)| unit.covers(at, shot.square));
            let sinking = |&(unit, at)| Cue { delay, ..Cue::sinking(unit, at) };
            // It goes first, so that every burst is drawn over it.
            cues.splice(..0, wreck.clone().map(sinking));
            cues.push(Cue { delay, ..Cue::at(shot.square, "shockwave") });
            let hull = wreck.flat_map(|&(unit, at)| unit.squares(knowledge.setup().grid(), at));
            let hull = hull.filter(|&square| square != shot.square);
            cues.extend(
                hull.zip(delay + 1..)
                    .map(|(square, delay)| Cue { delay, ..Cue::at(square, "blast") }),
            );
        }
    }
    if knowledge.is_won() && !shots.is_empty() {
        let struck = knowledge.shots().iter().filter(|shot| shot.answer.struck());
        let spread = struck.step_by(standings::hits(knowledge).div_ceil(LAST_BLASTS)).zip(2..);
        cues.extend(spread.map(|(shot, delay)| Cue { delay, ..Cue::at(shot.square, "echo") }));
    }
    cues
}

/// The latest hits that are on none of those wrecks keep burning.
pub fn fires(knowledge: &Knowledge, wrecks: &[(Unit, Placement)]) -> Vec<Cue> {
    let is_open = |shot: &&Shot| {
        shot.answer.wounded() && !wrecks.iter().any(|&(unit, at)| unit.covers(at, shot.square))
    };
    let open = knowledge.shots().iter().rev().filter(is_open).take(MOST_FIRES);
    open.enumerate().map(|(delay, shot)| Cue { delay, ..Cue::at(shot.square, "fire") }).collect()
}
