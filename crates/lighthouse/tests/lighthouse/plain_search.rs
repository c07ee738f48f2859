//! A second way to find answers, which shares nothing with the solver: lay each ship everywhere.

use std::collections::BTreeSet;

use battleship_core::{Facing, Square, SquareSet};
use battleship_lighthouse::{Given, Line, Puzzle};

/// The ship squares of an answer.
pub type Answer = BTreeSet<Square>;

pub fn answers(puzzle: &Puzzle) -> Vec<Answer> {
    let (setup, mut places) = (puzzle.setup(), Vec::new());
    let mut units = setup.units();
    let sizes: Vec<_> = units.iter().map(|unit| unit.size()).collect();
    units.dedup_by_key(|unit| unit.size());
    for unit in units {
        let squares = |at| unit.squares(setup.grid(), at).collect::<Vec<_>>();
        places.extend(setup.placements(unit).into_iter().map(squares));
    }
    let mut found = Vec::new();
    lay(puzzle, &sizes, &places.iter().collect::<Vec<_>>(), &[], &mut found);
    found
}

/// Ships are laid in the order of their places, so that no answer is met twice.
fn lay(
    puzzle: &Puzzle,
    sizes: &[usize],
    places: &[&Vec<Square>],
    ships: &[Square],
    found: &mut Vec<Answer>,
) {
    let Some((&size, later)) = sizes.split_first() else {
        if is_answer(puzzle, ships) {
            found.push(ships.iter().copied().collect());
        }
        return;
    };
    let is_open = |place: &&Vec<Square>| place.len() <= size && may_join(puzzle, ships, place);
    let places: Vec<_> = places.iter().copied().filter(is_open).collect();
    let reach: SquareSet = places.iter().copied().flatten().chain(ships).copied().collect();
    let reach: Vec<_> = reach.iter().collect();
    let is_short = |line| puzzle.total(line).is_some_and(|total| tally(&reach, line) < total);
    let is_missed = |&(square, given): &_| given != Given::Water && !reach.contains(&square);
    if Line::all(puzzle.setup().grid()).any(is_short) || puzzle.givens().iter().any(is_missed) {
        return;
    }
    for (nth, place) in places.iter().enumerate().filter(|(_, place)| place.len() == size) {
        lay(puzzle, later, &places[nth + 1..], &[ships, place].concat(), found);
    }
}

fn may_join(puzzle: &Puzzle, ships: &[Square], place: &[Square]) -> bool {
    let touch =
        |a: Square, b: Square| a.row().abs_diff(b.row()).max(a.column().abs_diff(b.column())) < 2;
    let has_room =
        |line| puzzle.total(line).is_none_or(|it| tally(ships, line) + tally(place, line) <= it);
    place.iter().all(|&own| {
        !ships.iter().any(|&other| touch(own, other))
            && Line::through(own).into_iter().all(has_room)
            && puzzle.given(own).is_none_or(|given| is_true(puzzle, place, own, given))
    })
}

fn is_answer(puzzle: &Puzzle, ships: &[Square]) -> bool {
    let is_met = |line| puzzle.total(line).is_none_or(|total| tally(ships, line) == total);
    Line::all(puzzle.setup().grid()).all(is_met)
        && puzzle.givens().iter().all(|&(square, given)| is_true(puzzle, ships, square, given))
}

fn tally(ships: &[Square], line: Line) -> u8 {
    ships.iter().filter(|&&square| Line::through(square).contains(&line)).count() as u8
}

fn is_true(puzzle: &Puzzle, ships: &[Square], square: Square, given: Given) -> bool {
    let beside = |side: Facing| puzzle.setup().grid().offset(square, side.step());
    let joins =
        Facing::ALL.map(|side| u8::from(beside(side).is_some_and(|it| ships.contains(&it))));
    let has_shape = match given {
        Given::Water => return !ships.contains(&square),
        Given::Ship => true,
        Given::Single => joins == [0, 0, 0, 0],
        Given::Middle => joins == [1, 0, 1, 0] || joins == [0, 1, 0, 1],
        Given::Bottom => joins == [1, 0, 0, 0],
        Given::Left => joins == [0, 1, 0, 0],
        Given::Top => joins == [0, 0, 1, 0],
        Given::Right => joins == [0, 0, 0, 1],
    };
    has_shape && ships.contains(&square)
}
