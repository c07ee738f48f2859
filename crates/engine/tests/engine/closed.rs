//! Setups with closed squares. For the odds, a closed square is the same as a miss there.

use battleship_core::{Answer, Knowledge, Rules, Setup, Shot, Square};
use battleship_engine::{Engine, Level, PastGame};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};

use crate::support::*;

/// One for each method, with how far its odds may be out.
const METHODS: [(&str, f32); 4] =
    [("classic", 1e-5), ("quick", 1e-5), ("9x8:4,3,3,2,1:silent", 0.06), ("classic:apart", 0.06)];

/// Squares to close: none of the grid's symmetries is left, then one mirror, then all of them.
fn closings(open: Setup) -> [Vec<Square>; 3] {
    let (grid, random) = (open.grid(), &mut Xoshiro256PlusPlus::seed_from_u64(1));
    let (right, bottom) = (i32::from(grid.width()) - 2, i32::from(grid.height()) - 2);
    let inset = [(1, 1), (right, 1), (1, bottom), (right, bottom)];
    let inset = inset.map(|(column, row)| grid.square(column, row).unwrap());
    [grid.squares().sample(random, 6), inset[..2].to_vec(), inset.to_vec()]
}

fn closing(open: Setup, squares: &[Square]) -> Setup {
    open.with_closed(squares.iter().copied().collect()).unwrap()
}

#[test]
fn closed_squares_give_the_odds_that_misses_there_would() {
    let engine = &mut Engine::new();
    for (text, tolerance) in METHODS {
        let open = rules(text).setup();
        for closed in closings(open) {
            let setup = closing(open, &closed);
            let played = Computer::default().hunt(Level::Casual, 1, &fleet_of(setup, 1));
            for known in [0, 1, 12].map(|count| played.after(count)) {
                let misses = closed.iter().map(|&square| Shot { square, answer: Answer::Miss });
                let shots: Vec<_> = misses.chain(known.shots().iter().copied()).collect();
                let expected = engine.cover(&Knowledge::with_shots(open, &shots).unwrap()).unwrap();
                let found = engine.cover(&known).unwrap();
                assert_eq!(found.fleets, expected.fleets, "{text} {closed:?}");
                for (found, expected) in found.chances.iter().zip(expected.chances) {
                    assert!((found - expected).abs() < tolerance, "{text} {closed:?}");
                }
                assert!(closed.iter().all(|&at| found.chances[open.grid().index(at)] == 0.0));
            }
        }
    }
}

/// A hunt fails at a shot on a closed square, and so does hiding a ship on one.
#[test]
fn every_level_hides_and_fires_in_open_water() {
    for (text, _) in METHODS {
        let open = rules(text).setup();
        for closed in closings(open) {
            let (setup, mut computer) = (closing(open, &closed), Computer::default());
            for (seed, &level) in (0..).zip(Level::ALL) {
                let fleet = computer.deploy(level, seed, setup);
                let shots = squares_fired(&computer.hunt_by(Rules::of(setup), level, seed));
                computer.habits.learn(PastGame { fleet, shots });
            }
        }
    }
}
