//! Any request that deserialises gets a sensible reply.

use battleship_core::{Answer, Knowledge, Mode, Move, Shot, Square};
use battleship_engine::{Engine, Level, PastGame, Reply, Request};
use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
    test_runner::RngSeed,
};

use crate::support::{Computer, Fixture, random_fleet};

fn check_every_request(computer: &mut Computer, knowledge: &Knowledge, judged: Square) {
    for &level in Level::ALL {
        match computer.shot(level, 0, knowledge) {
            Some(square) => assert_eq!(knowledge.check(square), Ok(())),
            None => assert_eq!(knowledge.unshot().count(), 0),
        }
        assert_eq!(computer.deploy(level, 0, knowledge.setup()).setup(), knowledge.setup());
    }
    match computer.engine.answer(&Request::JudgeMove(knowledge.clone(), Move::shot(judged))) {
        Reply::Judgements(verdicts) => {
            let [verdict] = &verdicts[..] else { panic!("{verdicts:?}") };
            assert_eq!(verdict.advice, computer.advise(knowledge));
            assert_eq!(verdict.advice.vital.len(), knowledge.setup().grid().area());
            assert!(verdict.advice.best.is_none_or(|best| knowledge.check(best).is_ok()));
        }
        Reply::Impossible(first) => assert!(first < knowledge.shots().len()),
        other => panic!("{other:?}"),
    }
}

/// On any mode's grid, so often off this one's.
fn any_square() -> impl Strategy<Value = Square> {
    (0..26_u8, 0..10_u8).prop_map(|(column, row)| Square::new(column, row).unwrap())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 80, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn made_up_answers_and_past_games_are_survived(
        mode in select(Mode::ALL),
        shots in prop_oneof![vec(any::<(Index, Index)>(), 0..12), vec(any::<(Index, Index)>(), 0..100)],
        misses in 0..12_usize,
        games in vec((0..3_u64, vec(any_square(), 0..300)), 0..20),
        judged in any_square(),
    ) {
        let answers: Vec<_> = mode.setup().answers().chain([Answer::Miss].repeat(misses)).collect();
        let mut knowledge = Knowledge::blank(mode.setup());
        for (square, answer) in shots {
            let square = *square.get(&knowledge.unshot().collect::<Vec<_>>());
            knowledge.record_report(Shot { square, answer: *answer.get(&answers) }.into()).unwrap();
        }
        let games = games.into_iter().map(|(seed, shots)| PastGame { fleet: random_fleet(mode, seed), shots });
        // By way of JSON, since stored habits need not respect their capacity.
        let habits = serde_json::to_value(games.collect::<Vec<_>>()).and_then(serde_json::from_value).unwrap();
        check_every_request(&mut Computer { engine: Engine::new(), habits }, &knowledge, judged);
    }
}

#[test]
fn won_games_and_full_boards_are_survived() {
    let (mut computer, corner) = (Computer::default(), Square::new(0, 0).unwrap());
    for &mode in Mode::ALL {
        check_every_request(
            &mut Computer::default(),
            &computer.hunt(Level::Normal, 0, &random_fleet(mode, 0)),
            corner,
        );
        for answer in mode.setup().answers() {
            let shots: Vec<_> =
                mode.setup().grid().squares().map(|square| Shot { square, answer }).collect();
            check_every_request(
                &mut computer,
                &Knowledge::with_shots(mode.setup(), &shots).unwrap(),
                corner,
            );
        }
    }
}

#[test]
fn awkward_positions_get_whole_odds() {
    let positions: Vec<Fixture> =
        serde_json::from_str(include_str!("../fixtures/awkward.json")).unwrap();
    for position in positions {
        let (mut computer, knowledge) = (Computer::default(), position.knowledge());
        check_every_request(&mut computer, &knowledge, knowledge.unshot().next().unwrap());
        let cover = computer.engine.cover(&knowledge);
        assert_eq!(cover.is_none(), position.name.contains("no fleet"), "{}", position.name);
        if let Some(cover) = cover {
            let squares: usize = knowledge.setup().units().iter().map(|unit| unit.size()).sum();
            assert!(
                (cover.chances.iter().sum::<f32>() - squares as f32).abs() < 0.01,
                "{}",
                position.name
            );
        }
    }
}
