//! The fleet's side of a puzzle.

use battleship_core::{Hunt, Mode, Square};
use battleship_engine::{Defence, Engine, defend};
use battleship_puzzles::{Collection, Puzzle, Weekday};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use crate::support::{known, square};

fn play(puzzle: &Puzzle, squares: &[Square]) -> Defence {
    defend(&puzzle.position(), puzzle.shells(), squares).unwrap()
}

/// Every day of the week comes up, since 13 is no multiple of 7.
fn sample() -> impl Iterator<Item = Puzzle> {
    Collection::shipped().all().step_by(13).map(|(_, puzzle)| puzzle)
}

#[test]
fn a_try_fails_only_by_a_slip_and_a_real_fleet_gives_every_answer() {
    let random = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    for puzzle in sample() {
        let live = play(&puzzle, &[]).live;
        let squares: Vec<_> = live.sample(random, puzzle.shells()).copied().collect();
        let Defence { knowledge, slip, fleet, .. } = play(&puzzle, &squares);
        let mut hunt = Hunt::new(fleet);
        assert!(knowledge.shots().iter().all(|shot| hunt.fire(shot.square) == Ok(shot.answer)));
        assert_eq!(slip.is_none(), knowledge.is_won());
        for count in 0..squares.len() {
            let earlier = play(&puzzle, &squares[..count]);
            assert!(knowledge.shots().starts_with(earlier.knowledge.shots()));
            assert_eq!(earlier.slip, slip.filter(|slip| slip.shot < count));
        }
    }
}

#[test]
fn the_better_shots_win_with_the_last_shell() {
    for puzzle in sample() {
        let (mut squares, mut defence) = (Vec::new(), play(&puzzle, &[]));
        while !defence.knowledge.is_won() {
            let guess = defence.knowledge.unshot().next().unwrap();
            let slip = play(&puzzle, &[&squares[..], &[guess]].concat()).slip;
            squares.push(slip.map_or(guess, |slip| slip.better));
            defence = play(&puzzle, &squares);
            assert_eq!(defence.slip, None);
        }
        assert_eq!(squares.len(), puzzle.shells());
    }
}

#[test]
fn turning_or_mirroring_a_puzzle_leaves_its_shells_right() {
    let (mut engine, collection) = (Engine::new(), Collection::shipped());
    let days = (2_450_000..2_470_000).step_by(499).map(|day| collection.of_day(day));
    let practice = (0..35).map(|it| collection.for_practice(Weekday::ALL[it % 7], 17 * it));
    for puzzle in days.chain(practice) {
        assert_eq!(engine.prove(&puzzle.position()).unwrap().shells, puzzle.shells());
    }
}

#[test]
fn what_is_no_puzzle_gets_no_defence_and_what_is_no_shot_gets_no_answer() {
    for position in
        [known(Mode::Classic, ""), known(Mode::Retro, ""), known(Mode::Classic, "A1 sunk carrier")]
    {
        assert_eq!(defend(&position, 5, &[square("J10")]), None);
    }
    let puzzle = sample().next().unwrap();
    let (position, open) = (puzzle.position(), puzzle.position().unshot().next().unwrap());
    let old = position.shots()[0].square;
    for (shots, squares, answered) in
        [(0, &[open][..], 0), (4, &[open, open], 1), (4, &[old], 0), (4, &[square("Z9")], 0)]
    {
        let defence = defend(&position, shots, squares).unwrap();
        assert_eq!(
            defence.knowledge.shots().len() - position.shots().len(),
            answered,
            "{squares:?}"
        );
    }
}
