//! Seeded properties over every preset and random rules.

use std::collections::HashSet;

use battleship_core::*;
use proptest::{prelude::*, sample::Index, test_runner::RngSeed};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};

use crate::support::{fire, fire_at};

/// A preset or, as often, rules of one's own.
fn random_rules(rng: &mut Xoshiro256PlusPlus) -> Rules {
    loop {
        let lengths: Vec<_> =
            (0..rng.random_range(Setup::SHIPS)).map(|_| rng.random_range(Setup::LENGTHS)).collect();
        let [width, height] = [(); 2].map(|()| rng.random_range(Setup::SIDES));
        let spacing = if rng.random() { Spacing::Apart } else { Spacing::MayTouch };
        let announce = if rng.random_ratio(1, 4) { Announce::Nothing } else { Announce::Sinkings };
        let own = Setup::ships(width, height, &lengths, spacing, announce).map(Rules::of);
        let rules =
            if rng.random() { own } else { Ok(Preset::ALL.iter().choose(rng).unwrap().rules()) };
        let turn = [TurnRule::OneShot, TurnRule::Again, TurnRule::Salvo][rng.random_range(0..3)];
        if let Ok(rules) = rules.and_then(|rules| rules.with_turn(turn)) {
            return rules;
        }
    }
}

/// A game of any kind, stopped after at most so many random volleys.
fn play(seed: u64, volleys: usize) -> Game {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
    let rules = random_rules(rng);
    let mut game = if rng.random_ratio(1, 4) {
        Game::solo(Fleet::random_in(rules.setup(), rng))
    } else {
        let first = Side::BOTH.into_iter().choose(rng).unwrap();
        Game::new(rules, [(); 2].map(|()| Fleet::random_in(rules.setup(), rng)), first).unwrap()
    };
    for _ in 0..volleys {
        let Phase::Turn(side) = game.phase() else { break };
        let open = game.battle().knowledge(side).unwrap().unshot();
        let squares = open.sample(rng, game.battle().volley_size());
        fire_at(&mut game, squares).unwrap();
    }
    game
}

fn any_game() -> impl Strategy<Value = Game> {
    (any::<u64>(), 0..250usize, 0..6usize).prop_map(|(seed, shots, quitter)| {
        let mut game = play(seed, shots);
        if let Some(&side) = Side::BOTH.get(quitter) {
            game.play(side, &Move::GiveUp).ok();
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
        let is_far = |a: Square, b: Square| a.row().abs_diff(b.row()).max(a.column().abs_diff(b.column())) > 1;
        if fleet.setup().spacing() == Spacing::Apart {
            prop_assert!(fleet.squares().all(|a| fleet.squares().all(|b| is_far(a, b) || fleet.unit_at(a) == fleet.unit_at(b))));
        }
    }

    #[test]
    fn rules_survive_their_text_and_their_stored_form(seed: u64) {
        let rules = random_rules(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
        prop_assert_eq!(rules.to_string().parse(), Ok(rules));
        prop_assert_eq!(rules.setup().to_string().parse(), Ok(rules.setup()));
        let json = serde_json::to_string(&rules).unwrap();
        prop_assert_eq!(serde_json::from_str::<Rules>(&json).unwrap(), rules);
    }

    #[test]
    fn the_answers_alone_give_the_same_battle(seed: u64, volleys in 0..250usize) {
        let game = play(seed, volleys);
        let real = game.battle();
        let mut battle = if real.is_solo() { Battle::solo(real.setup()) } else { Battle::new(real.rules(), real.first()) };
        for played in real.moves() {
            battle.record_move(played.side, &played.action, &played.reports).unwrap();
        }
        prop_assert_eq!(&battle, real);
        prop_assert_eq!(battle.knowledge(Side::One), game.hunt(Side::One).map(Hunt::knowledge));
    }

    #[test]
    fn plain_water_never_holds_a_ship(game in any_game()) {
        let hunt = game.hunt(Side::One).unwrap();
        prop_assert!(hunt.fleet().squares().all(|square| !hunt.knowledge().is_water(square)));
    }

    #[test]
    fn every_game_ends_with_one_fleet_destroyed(seed: u64) {
        let mut game = play(seed, 2 * 234);
        let winner = game.outcome().unwrap().winner;
        prop_assert!(game.hunt(winner).unwrap().knowledge().is_won());
        prop_assert!(game.hunt(!winner).is_none_or(|hunt| !hunt.knowledge().is_won()));
        prop_assert_eq!(fire(&mut game, "A1"), Err(ShotError::GameOver));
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
