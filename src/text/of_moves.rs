//! Moves and their reports in words, and why a move cannot be made.

use battleship_core::{Answer, Facing, Grid, Move, Report, Setup, Shot, ShotError, Weapon};
use battleship_profile::play::Misfire;

use super::{answer, class, square, squares, t};

pub fn weapon(weapon: Weapon) -> &'static str {
    t!(weapon, id = weapon.id())
}

pub fn action(grid: Grid, action: &Move) -> String {
    let name = |at| square(grid, at);
    match *action {
        Move::Bomb(at) => t!(bomb_at, square = name(at)),
        Move::Torpedo(from, way) => t!(torpedo_from, square = name(from), way = direction(way)),
        Move::Sonar(at) => t!(sonar_at, square = name(at)),
        Move::Volley(_) | Move::GiveUp => squares(grid, action.targets()),
    }
}

pub fn shot(setup: Setup, shot: Shot) -> String {
    let answer = match (shot.answer, answer(setup, shot.answer)) {
        (Answer::NamedHit(ship), hit) => format!("{hit} {}", class(ship)),
        (_, said) => said,
    };
    t!(shot, square = square(setup.grid(), shot.square), answer)
}

pub fn report(setup: Setup, report: Report) -> String {
    match report {
        Report::Square(it) => shot(setup, it),
        Report::Sonar { centre, count } => {
            t!(sonar_counts, square = square(setup.grid(), centre), number = count)
        }
    }
}

/// A move with its reports. Of a bomb's or a torpedo's, it tells only the hits.
pub fn answered(setup: Setup, played: &Move, reports: &[Report]) -> String {
    let is_strike = played.weapon().is_some() && played.takes_turn();
    let is_hit = |report: &&Report| report.shot().is_some_and(|shot| shot.answer.struck());
    let told = reports.iter().filter(|it| !is_strike || is_hit(it)).map(|&it| report(setup, it));
    match told.collect::<Vec<_>>().join(t!(semicolon)) {
        told if !is_strike => told,
        told if told.is_empty() => t!(weapon_missed, action = action(setup.grid(), played)),
        told => t!(weapon_hit, action = action(setup.grid(), played), hits = told),
    }
}

/// `None` where there is nothing to say, as when the game is over.
pub fn shot_error(grid: Grid, error: ShotError) -> Option<String> {
    let name = |at| square(grid, at);
    Some(match error {
        ShotError::Repeated(at) => t!(already_fired, square = name(at)),
        ShotError::Water(at) => t!(plain_water, square = name(at)),
        ShotError::Island(at) => t!(is_island, square = name(at)),
        ShotError::NotFromEdge(_) => t!(not_from_edge).to_owned(),
        ShotError::VolleySize(count) => t!(aim_at_something, count),
        ShotError::NotArmed => t!(not_armed).to_owned(),
        ShotError::NotLoaded => t!(not_loaded).to_owned(),
        ShotError::NothingToStrike => t!(nothing_to_strike).to_owned(),
        ShotError::ImpossibleCount(number) => t!(impossible_count, number),
        _ => return None,
    })
}

/// `None` where the reason is plain to see.
pub fn misfire(grid: Grid, misfire: Misfire) -> Option<String> {
    match misfire {
        Misfire::Rule(error) => shot_error(grid, error),
        Misfire::Unloaded => Some(t!(not_in_stock).to_owned()),
        Misfire::Empty(at) => Some(t!(nothing_hides, square = square(grid, at))),
    }
}

fn direction(way: Facing) -> &'static str {
    t!(direction, id = way.id())
}
