//! Moves and reports: checking, playing, recording and their text.

use battleship_core::{
    Battle, Fleet, Game, Move, Phase, PlayedMove, Preset, Report, Rules, ShotError, Side,
};
use proptest::prelude::*;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};

fn reports(texts: &[&str]) -> Vec<Report> {
    texts.iter().map(|text| text.parse().unwrap()).collect()
}

fn battle(rules: &str) -> Battle {
    Battle::new(rules.parse().unwrap(), Side::One)
}

/// Plays at random, and now and then gives up on either side's turn.
fn random_move(battle: &Battle, random: &mut Xoshiro256PlusPlus) -> Option<(Side, Move)> {
    let Phase::Turn(side) = battle.phase() else { return None };
    if random.random_ratio(1, 300) {
        return Some((if random.random() { side } else { !side }, Move::GiveUp));
    }
    let squares = battle.knowledge(side)?.unshot().sample(random, battle.volley_size());
    Some((side, Move::Volley(squares)))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_battle_follows_a_game_from_the_text_of_its_moves(
        rules in prop::sample::select(Preset::ALL).prop_map(Preset::rules),
        seed: u64,
    ) {
        let random = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let fleets = Side::BOTH.map(|_| Fleet::random_in(rules.setup(), random));
        let mut game = Game::new(rules, fleets, Side::One).unwrap();
        let mut follower = Battle::new(rules, Side::One);
        while let Some((side, action)) = random_move(game.battle(), random) {
            if action != Move::GiveUp {
                prop_assert_eq!(game.play(!side, &action), Err(ShotError::OutOfTurn));
            }
            let told = game.play(side, &action).unwrap();
            let json = serde_json::to_string(&(action, told)).unwrap();
            let (action, told): (Move, Vec<Report>) = serde_json::from_str(&json).unwrap();
            follower.check_move(side, &action).unwrap();
            follower.record_move(side, &action, &told).unwrap();
        }
        prop_assert_eq!(&follower, game.battle());
        prop_assert_eq!(&Game::from_bytes(&game.to_bytes()).unwrap(), &game);

        let mut copy = Battle::new(rules, Side::One);
        for PlayedMove { side, action, reports } in follower.moves() {
            copy.record_move(*side, action, reports).unwrap();
        }
        prop_assert_eq!(&copy, &follower);
        for side in Side::BOTH {
            let own = copy.moves().iter().filter(|it| it.side == side).flat_map(|it| &it.reports);
            prop_assert!(own.eq(&copy.knowledge(side).unwrap().reports()));
        }
    }
}

#[test]
fn reports_must_answer_the_move() {
    let (mut battle, volley) = (battle("5x5:2,1:salvo"), "shot A1 B2".parse().unwrap());
    let before = battle.clone();
    for wrong in [
        &[][..],
        &["A1 miss"],
        &["B2 miss", "A1 miss"],
        &["A1 miss", "C3 miss"],
        &["A1 miss", "B2 miss", "C3 miss"],
    ] {
        let result = battle.record_move(Side::One, &volley, &reports(wrong));
        assert_eq!(result, Err(ShotError::WrongReports), "{wrong:?}");
    }
    let told = reports(&["A1 miss", "B2 miss"]);
    assert_eq!(battle.record_move(Side::Two, &volley, &told), Err(ShotError::OutOfTurn));
    assert_eq!(battle.record_move(Side::One, &Move::GiveUp, &told), Err(ShotError::WrongReports));
    assert_eq!(battle, before);
}

#[test]
fn either_side_may_give_up_once() {
    for loser in Side::BOTH {
        let mut battle = battle("classic");
        battle.record_move(loser, &Move::GiveUp, &[]).unwrap();
        assert_eq!(battle.outcome().map(|it| (it.winner, it.by_surrender)), Some((!loser, true)));
        assert_eq!((battle.moves().len(), battle.strikes().count()), (1, 0));
        assert_eq!(battle.check_move(!loser, &Move::GiveUp), Err(ShotError::GameOver));
    }
    let solo = Battle::solo("quick".parse::<Rules>().unwrap().setup());
    assert_eq!(solo.check_move(Side::Two, &Move::GiveUp), Err(ShotError::GameOver));
}

#[test]
fn each_has_one_text() {
    for text in ["shot E5", "shot A1 Z9 J10", "give up"] {
        assert_eq!(text.parse::<Move>().unwrap().to_string(), text);
    }
    for text in ["", "E5", "shot 5", "shot A0", "give up now"] {
        assert!(text.parse::<Move>().is_err(), "{text}");
    }
    assert_eq!(reports(&["F4 sunk destroyer"])[0].to_string(), "F4 sunk destroyer");
}
