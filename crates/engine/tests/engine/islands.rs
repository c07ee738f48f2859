//! Setups with islands. For the odds, an island is the same as a miss there.

use battleship_core::{Answer, Knowledge, Rules, Setup, Shot, Square};
use battleship_engine::{Engine, Level, PastGame};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};

use crate::support::*;

/// One for each method, with how far its odds may be out.
const METHODS: [(&str, f32); 4] =
    [("classic", 1e-5), ("quick", 1e-5), ("9x8:4,3,3,2,1:silent", 0.06), ("classic:apart", 0.06)];

/// Sets of islands: none of the grid's symmetries is left, then one mirror, then all of them.
fn island_sets(open: Setup) -> [Vec<Square>; 3] {
    let (grid, random) = (open.grid(), &mut Xoshiro256PlusPlus::seed_from_u64(1));
    let (right, bottom) = (i32::from(grid.width()) - 2, i32::from(grid.height()) - 2);
    let inset = [(1, 1), (right, 1), (1, bottom), (right, bottom)];
    let inset = inset.map(|(column, row)| grid.square(column, row).unwrap());
    [grid.squares().sample(random, 6), inset[..2].to_vec(), inset.to_vec()]
}

fn with_islands(open: Setup, squares: &[Square]) -> Setup {
    open.to_builder().islands(squares.iter().copied()).build().unwrap()
}

#[test]
fn islands_give_the_odds_that_misses_there_would() {
    let engine = &mut Engine::new();
    for (text, tolerance) in METHODS {
        let open = rules(text).setup();
        for islands in island_sets(open) {
            let setup = with_islands(open, &islands);
            let played = Computer::default().hunt(Level::Casual, 1, &fleet_of(setup, 1));
            for known in [0, 1, 12].map(|count| played.after(count)) {
                let misses = islands.iter().map(|&square| Shot { square, answer: Answer::Miss });
                let shots: Vec<_> = misses.chain(known.shots().iter().copied()).collect();
                let expected = engine.cover(&Knowledge::with_shots(open, &shots).unwrap()).unwrap();
                let found = engine.cover(&known).unwrap();
                assert_eq!(found.fleets, expected.fleets, "{text} {islands:?}");
                for (found, expected) in found.chances.iter().zip(expected.chances) {
                    assert!((found - expected).abs() < tolerance, "{text} {islands:?}");
                }
                assert!(islands.iter().all(|&at| found.chances[open.grid().index(at)] == 0.0));
            }
        }
    }
}

/// A hunt fails at a shot on an island, and so does hiding a ship on one.
#[test]
fn every_level_hides_and_fires_in_open_water() {
    for (text, _) in METHODS {
        let open = rules(text).setup();
        for islands in island_sets(open) {
            let (setup, mut computer) = (with_islands(open, &islands), Computer::default());
            for (seed, &level) in (0..).zip(Level::ALL) {
                let fleet = computer.deploy(level, seed, setup);
                let shots = squares_fired(&computer.hunt_by(Rules::of(setup), level, seed));
                computer.habits.learn(PastGame { fleet, shots });
            }
        }
    }
}
