//! Seeded puzzles and marks for the property tests.

use battleship_core::{Fleet, Setup, Square};
use battleship_lighthouse::{Deal, Given, Grade, Line, Mark, Puzzle, Sheet, Size, Twist};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Random};

use crate::plain_search::Answer;

const SEAS: [&str; 8] = [
    "6x6:3,2,2,1,1,1:apart",
    "7x7:4,3,2,2,1:apart",
    "12x5:5,3,2,1:apart",
    "5x12:3,3,2,2:apart",
    "7x6:3,2,2,1,1:islands=C3,D3,G1,A6:apart",
    "6x7:V,V,2,1:apart",
    "7x7:U,T,2,1:apart",
    "7x7:4,V,2,1,1:islands=B2,E5:apart",
];

pub fn random(seed: u64) -> Random {
    Random::seed_from_u64(seed)
}

pub fn square(name: &str) -> Square {
    name.parse().unwrap()
}

pub fn squares(names: &str) -> Vec<Square> {
    names.split_whitespace().map(square).collect()
}

/// That many deals of the size at each grade and twist.
pub fn deals(size: Size, seeds: u64) -> impl Iterator<Item = Deal> {
    let kinds = Grade::ALL.into_iter().flat_map(|grade| Twist::ALL.map(|twist| (grade, twist)));
    kinds.flat_map(move |(grade, twist)| {
        (0..seeds).map(move |seed| Deal { size, grade, twist, seed })
    })
}

/// A puzzle with any number of answers: some totals are hidden, and a given may be false.
pub fn rough_puzzle(seed: u64) -> Puzzle {
    let (mut random, setup) = (random(seed), SEAS[seed as usize % SEAS.len()]);
    let setup: Setup = setup.parse().unwrap();
    let fleet = Fleet::random_in(setup, &mut random);
    let mut givens = Vec::new();
    for square in setup.grid().squares().filter(|&square| setup.is_open(square)) {
        match random.random_range(0..200) {
            0 => givens.push((square, Given::ALL[random.random_range(0..Given::ALL.len())])),
            1..6 => givens.push((square, Given::of(&fleet, square))),
            6..12 if fleet.unit_at(square).is_some() => givens.push((square, Given::Ship)),
            _ => {}
        }
    }
    let (whole, hidden) = (Puzzle::of_fleet(&fleet, &[]).unwrap(), random.random_range(0..4));
    let total = |line| whole.total(line).filter(|_| random.random_range(0..8) >= hidden);
    let totals: Vec<_> = Line::all(setup.grid()).map(total).collect();
    let (rows, columns) = totals.split_at(setup.grid().height().into());
    Puzzle::new(setup, rows, columns, &givens).unwrap()
}

/// A sheet with up to half of its squares marked as the answer has them.
pub fn partly_marked(puzzle: &Puzzle, answer: &Answer, seed: u64) -> Sheet {
    let (mut random, mut sheet) = (random(seed), Sheet::new(puzzle.clone()));
    let share = random.random_range(0..5);
    for square in puzzle.setup().grid().squares().filter(|_| random.random_range(0..8) < share) {
        sheet.mark(&[square], if answer.contains(&square) { Mark::Ship } else { Mark::Water });
    }
    sheet
}
