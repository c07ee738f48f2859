//! Seeded properties over every mode.

use std::collections::HashSet;

use battleship_core::*;
use proptest::{prelude::*, sample::Index, test_runner::RngSeed};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};

/// A game of any kind, stopped after at most `shots` random shots.
fn play(seed: u64, shots: usize) -> Game {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
    let mode = *Mode::ALL.iter().choose(rng).unwrap();
    let mut game = if rng.random_ratio(1, 4) {
        Game::solo(Fleet::random(mode, rng))
    } else {
        let rules = Rules::new(mode).with_fire_again(rng.random());
        let first = Side::BOTH.into_iter().choose(rng).unwrap();
        Game::new(rules, [Fleet::random(mode, rng), Fleet::random(mode, rng)], first).unwrap()
    };
    for _ in 0..shots {
        let Phase::Turn(side) = game.phase() else { break };
        game.fire(game.hunt(side).unwrap().knowledge().unshot().choose(rng).unwrap()).unwrap();
    }
    game
}

fn any_game() -> impl Strategy<Value = Game> {
    (any::<u64>(), 0..250usize, 0..6usize).prop_map(|(seed, shots, quitter)| {
        let mut game = play(seed, shots);
        if let Some(&side) = Side::BOTH.get(quitter) {
            game.surrender(side).ok();
        }
        game
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn random_fleets_are_legal(seed: u64) {
        let game = play(seed, 0);
        let fleet = game.hunt(Side::One).unwrap().fleet();
        let size: usize = fleet.setup().units().iter().map(|unit| unit.size()).sum();
        prop_assert_eq!(fleet.squares().collect::<HashSet<_>>().len(), size);
    }

    #[test]
    fn every_game_ends_with_one_fleet_destroyed(seed: u64) {
        let mut game = play(seed, 2 * 234);
        let winner = game.outcome().unwrap().winner;
        prop_assert!(game.hunt(winner).unwrap().knowledge().is_won());
        prop_assert!(game.hunt(!winner).is_none_or(|hunt| !hunt.knowledge().is_won()));
        prop_assert_eq!(game.fire("A1".parse().unwrap()), Err(ShotError::GameOver));
    }

    #[test]
    fn a_wreck_is_drawn_where_the_ship_truly_lies(game in any_game()) {
        let hunt = game.hunt(Side::One).unwrap();
        for wreck in hunt.knowledge().wrecks() {
            prop_assert!(hunt.fleet().units().any(|unit| unit == wreck));
        }
    }

    #[test]
    fn every_record_survives_a_round_trip(game in any_game()) {
        let json = serde_json::to_string(&game).unwrap();
        prop_assert_eq!(serde_json::from_str::<Game>(&json).unwrap(), game);
    }

    #[test]
    fn a_truncated_record_is_refused(game in any_game(), cut: Index) {
        let bytes = game.to_bytes();
        let cut = &bytes[..cut.index(bytes.len())];
        prop_assert_eq!(Game::from_bytes(cut), Err(RecordError::Truncated));
    }

    #[test]
    fn an_altered_record_is_refused_or_is_a_legal_game(game in any_game(), at: Index, byte: u8) {
        let mut bytes = game.to_bytes();
        *at.get_mut(&mut bytes) = byte;
        if let Ok(altered) = Game::from_bytes(&bytes) {
            prop_assert_eq!(altered.to_bytes(), bytes);
        }
    }

    #[test]
    fn whatever_is_typed_names_only_squares_on_the_grid(text in "[a-zＡ-Ｚ0-9 ,é上-]{0,8}") {
        let grid = Mode::Classic.setup().grid();
        if let Ok(square) = grid.parse_square(&text) {
            prop_assert!(grid.contains(square));
        }
    }
}
