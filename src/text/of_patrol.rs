//! Patrol in words: its clues, its gear and its results.

use battleship_core::{Facing, Grid};
use battleship_engine::Level;
use battleship_patrol::{
    Boat, Clue, Gear, HUNTS, LinkError, Mark, Orders, Rank, Reading, Tally, Trick,
};
use battleship_profile::progress::patrols::{PatrolStanding, PatrolSummary};

use super::{character, dotted, square, t};

pub fn hunt_number(number: usize) -> String {
    t!(hunt_of, number, all = HUNTS)
}

pub fn patrol_standing(patrol: PatrolStanding) -> String {
    dotted(&[
        if patrol.day.is_some() { t!(daily_patrol) } else { t!(patrol) },
        &hunt_number(patrol.hunt),
    ])
}

pub fn patrol_progress(summary: &PatrolSummary) -> String {
    match summary.most_hunts {
        None => t!(about_patrol).to_owned(),
        Some(HUNTS) => t!(patrol_all_won).to_owned(),
        Some(won) => t!(patrol_best, number = won + 1, all = HUNTS),
    }
}

pub fn boat(boat: Boat) -> &'static str {
    t!(patrol_boat, id = boat.id())
}

pub fn rank(rank: Rank) -> String {
    t!(rank_numbered, number = rank.number(), name = t!(rank, id = rank.number()))
}

pub fn orders(orders: Orders) -> String {
    dotted(&[boat(orders.boat), &rank(orders.rank)])
}

pub fn gear(gear: Gear) -> &'static str {
    t!(gear, id = gear.id())
}

pub fn about_gear(piece: Gear) -> String {
    t!(labelled_sentence, label = gear(piece), sentence = t!(about_gear, id = piece.id()))
}

pub fn about_trick(trick: Trick, host: Level) -> String {
    t!(about_trick, id = trick.id(), name = character(host))
}

/// A few words, to follow a square's name.
pub fn reading(reading: Reading) -> String {
    match reading {
        Reading::Steps(count) => t!(reading_steps, count),
        Reading::Around(number) => t!(reading_around, number),
        Reading::Lines(row, column) => t!(reading_lines, row, column),
        Reading::Sightings(seen) => t!(reading_sightings, ways = sightings(seen)),
        Reading::Bearing(right, down) => t!(reading_bearing, way = bearing(right, down)),
        Reading::Across => t!(reading_across).to_owned(),
        Reading::Down => t!(reading_down).to_owned(),
    }
}

/// A whole sentence.
pub fn clue(grid: Grid, clue: &Clue) -> String {
    let square = square(grid, clue.square);
    match clue.reading {
        Reading::Steps(count) => t!(clue_steps, square, count),
        Reading::Around(number) => t!(clue_around, square, number),
        Reading::Lines(row, column) => t!(clue_lines, square, row, column),
        Reading::Sightings(seen) => t!(clue_sightings, square, ways = sightings(seen)),
        Reading::Bearing(right, down) => t!(clue_bearing, square, way = bearing(right, down)),
        Reading::Across => t!(clue_across, square),
        Reading::Down => t!(clue_down, square),
    }
}

pub fn tally(tally: &Tally) -> String {
    match tally.is_won() {
        true => t!(patrol_won, count = tally.shells()),
        false => t!(patrol_lost, number = tally.hunts_won() + 1, all = HUNTS),
    }
}

/// A symbol for each of the nine hunts.
pub fn tally_symbols(tally: &Tally) -> String {
    let symbol = |nth| match tally.marks().get(nth) {
        Some(Mark::Gained) => '🟩',
        Some(Mark::Steady) => '🟨',
        Some(Mark::Costly) => '🟧',
        Some(Mark::Lost) => '💥',
        None => '⬜',
    };
    (0..HUNTS).map(symbol).collect()
}

pub fn patrol_link_error(error: LinkError) -> &'static str {
    match error {
        LinkError::CutShort => t!(link_error_cut_off),
        LinkError::UnknownBoat => t!(patrol_link_boat),
        LinkError::UnknownRank => t!(patrol_link_rank),
        LinkError::BadSeed => t!(patrol_link_seas),
        LinkError::BadResult => t!(patrol_link_result),
    }
}

fn sightings(seen: [bool; 4]) -> String {
    let ways = Facing::ALL.into_iter().zip(seen).filter(|&(_, is_seen)| is_seen);
    let ways: Vec<_> = ways.map(|(way, _)| t!(direction, id = way.id())).collect();
    if ways.is_empty() { t!(no_sighting).to_owned() } else { ways.join(t!(comma)) }
}

fn bearing(right: i8, down: i8) -> &'static str {
    let id = match (right.signum(), down.signum()) {
        (0, -1) => "up",
        (1, -1) => "up-right",
        (1, 0) => "right",
        (1, 1) => "down-right",
        (0, 1) => "down",
        (-1, 1) => "down-left",
        (-1, 0) => "left",
        _ => "up-left",
    };
    t!(bearing, id)
}
