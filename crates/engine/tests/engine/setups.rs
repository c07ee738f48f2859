//! Setups that no mode names.

use battleship_core::{
    Announce, Answer, Draft, Fleet, Game, Hunt, Knowledge, Phase, Preset, Rules, Setup, Side,
    Spacing, TurnRule,
};
use battleship_engine::{Advice, Engine, Level, PastGame, Reply, Request};
use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};
use serde::Deserialize;

use crate::support::{Computer, Fixture, after_moves, fleet_of, mean, rules, square};

fn any_rules(longest_side: u8, most_ships: usize) -> impl Strategy<Value = Rules> {
    let parts = (
        [5..=longest_side, 5..=longest_side],
        vec(Setup::LENGTHS, 1..=most_ships),
        select(&[Spacing::MayTouch, Spacing::Apart][..]),
        select(&[Announce::Sinkings, Announce::Sinkings, Announce::Nothing][..]),
        select(&[TurnRule::OneShot, TurnRule::Salvo][..]),
    );
    parts.prop_filter_map("no game", |([width, height], ships, spacing, announce, turn)| {
        Rules::of(Setup::ships(width, height, &ships, spacing, announce).ok()?).with_turn(turn).ok()
    })
}

/// Adds up the squares of every fleet that gives the same answers, with core as the referee.
fn enumerate(known: &Knowledge, draft: &mut Draft, unit: usize, covered: &mut [f32]) -> f32 {
    let (setup, grid) = (known.setup(), known.setup().grid());
    if unit == setup.unit_count() {
        let mut hunt = Hunt::new(Fleet::try_from(draft.clone()).unwrap());
        if !known.shots().iter().all(|shot| hunt.fire(shot.square) == Ok(shot.answer)) {
            return 0.0;
        }
        hunt.fleet().squares().for_each(|square| covered[grid.index(square)] += 1.0);
        return 1.0;
    }
    let (ship, mut fleets) = (setup.unit(unit), 0.0);
    for at in ship.placements(grid) {
        let is_missed =
            ship.squares(grid, at).any(|own| known.answer_at(own) == Some(Answer::Miss));
        if !is_missed && draft.place(unit, at).is_ok() {
            fleets += enumerate(known, draft, unit + 1, covered);
            draft.remove(unit);
        }
    }
    fleets
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 30, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn games_end_and_no_true_position_is_doubted(rules in any_rules(12, 12), level in select(Level::ALL), seed: u64) {
        let (mut computer, grid) = (Computer::default(), rules.setup().grid());
        let fleet = fleet_of(rules.setup(), seed);
        computer.habits.learn(PastGame { fleet: fleet_of(rules.setup(), !seed), shots: Vec::new() });
        prop_assert_eq!(computer.deploy(level, seed, rules.setup()).setup(), rules.setup());
        let game = computer.hunt_by(rules, level, seed);
        for thirds in 1..=3 {
            let known = game.after(game.shots().len() * thirds / 3);
            let vital = computer.advise(&known).vital;
            for square in known.unshot() {
                let untrue = if fleet.unit_at(square).is_some() { 0 } else { Advice::CERTAIN };
                prop_assert_ne!(vital[grid.index(square)], untrue, "{} after {:?}", square, known);
            }
        }
    }

    #[test]
    fn random_fleets_are_uniform(rules in any_rules(6, 4)) {
        let exact = Engine::new().cover(&Knowledge::blank(rules.setup())).unwrap();
        prop_assume!(exact.fleets.is_some());
        prop_assert!(bias_of_random_fleets(rules.setup(), &exact.chances, 1_000) < 4.5);
    }

    #[test]
    fn odds_agree_with_plain_enumeration(rules in any_rules(5, 4), seed: u64, shots in 6..16_usize) {
        let setup = rules.setup();
        let known = Computer::default().hunt_by(Rules::of(setup), Level::Casual, seed).after(shots);
        let mut covered = vec![0.0; setup.grid().area()];
        let fleets = enumerate(&known, &mut Draft::blank(setup), 0, &mut covered);
        for (found, covered) in Engine::new().cover(&known).unwrap().chances.into_iter().zip(covered) {
            prop_assert!((found - covered / fleets).abs() < 1e-5, "{:?}", known);
        }
    }
}

/// A position with odds that were counted exactly.
#[derive(Deserialize)]
struct Counted {
    #[serde(flatten)]
    position: Fixture,
    odds: Vec<f32>,
}

fn counted_apart() -> Vec<Counted> {
    serde_json::from_str(include_str!("../fixtures/apart-positions.json")).unwrap()
}

/// The most standard deviations by which random fleets miss the chance of covering any square.
fn bias_of_random_fleets(setup: Setup, chances: &[f32], fleets: u16) -> f32 {
    let mut covered = vec![0.0; chances.len()];
    for seed in 0..fleets {
        fleet_of(setup, seed.into())
            .squares()
            .for_each(|at| covered[setup.grid().index(at)] += 1.0);
    }
    let deviations = covered.into_iter().zip(chances).map(|(count, chance)| {
        let expected = f32::from(fleets) * chance;
        (count - expected).abs() / (expected * (1.0 - chance)).max(1.0).sqrt()
    });
    deviations.fold(0.0, f32::max)
}

#[test]
fn random_fleets_apart_cover_each_square_as_often_as_the_exact_odds_say() {
    let empty = counted_apart().into_iter().filter(|it| it.position.knowledge().shots().is_empty());
    let bias =
        |it: Counted| bias_of_random_fleets(it.position.knowledge().setup(), &it.odds, 2_000);
    let biases: Vec<_> = empty.map(bias).collect();
    assert!(biases.len() == 3 && biases.iter().all(|&bias| bias < 4.0), "{biases:?}");
}

#[test]
fn shown_odds_are_near_the_exact_ones_for_ships_apart() {
    for Counted { position, odds } in counted_apart() {
        let found = Engine::new().cover(&position.knowledge()).unwrap().chances;
        let error =
            found.iter().zip(odds).map(|(found, exact)| (found - exact).abs()).fold(0.0, f32::max);
        assert!(error < 0.025, "{error} in {:?}", position.knowledge());
    }
}

#[test]
fn crowded_1986_positions_keep_whole_and_honest_odds() {
    #[derive(Deserialize)]
    struct Crowded {
        #[serde(flatten)]
        position: Fixture,
        fleet: String,
    }
    let positions: Vec<Crowded> =
        serde_json::from_str(include_str!("../fixtures/crowded-1986.json")).unwrap();
    for Crowded { position, fleet } in positions {
        let (known, words) = (position.knowledge(), fleet.split([' ', ':', ',']));
        let covered: Vec<_> =
            words.filter(|word| word.starts_with(char::is_uppercase)).map(square).collect();
        let chances = Engine::new().cover(&known).unwrap().chances;
        assert!((chances.iter().sum::<f32>() - 32.0).abs() < 0.01);
        for (square, chance) in known.setup().grid().squares().zip(chances) {
            let of_the_truth = if covered.contains(&square) { chance } else { 1.0 - chance };
            // In the last position the true fleet alone, of 18,345 that fit, covers K5.
            assert!(of_the_truth > 5e-5 && of_the_truth <= 1.0, "{square}: {chance}");
        }
    }
}

#[test]
fn a_sampled_square_is_certain_where_that_can_be_proved() {
    let setup = rules("german").setup();
    let known =
        Knowledge::with_shots(setup, &["A1 hit", "A2 miss"].map(|it| it.parse().unwrap())).unwrap();
    let advice = Computer::default().advise(&known);
    assert_eq!((advice.fleets, advice.vital[1], advice.vital[11]), (None, Advice::CERTAIN, 0));
}

/// Hard and Admiral are too close to be told apart in so few games. The published means, which
/// another test holds to the docs, must stand in order all the way.
#[test]
fn the_levels_stand_in_order_in_every_preset() {
    let mut computer = Computer::default();
    for rules in Preset::ALL.iter().map(|preset| preset.rules()) {
        let published: Option<Vec<_>> =
            Level::ALL.iter().map(|level| level.mean_shots_in(rules)).collect();
        // A preset needs no means until someone has measured it.
        let Some(published) = published else { continue };
        assert!(published.is_sorted_by(|weaker, stronger| weaker > stronger), "{rules}");
        for (&level, published) in Level::ALL.iter().zip(published) {
            let shots = (0..12).map(|seed| computer.hunt_by(rules, level, seed).turns());
            let ratio = 10.0 * mean(shots) / f64::from(published);
            assert!((0.75..1.25).contains(&ratio), "{level} in {rules}: {ratio}");
        }
    }
}

#[test]
fn three_ships_on_seven_by_seven_play_through_to_a_record() {
    let (mut computer, rules) = (Computer::default(), "7x7:4,3,2".parse::<Rules>().unwrap());
    for &level in Level::ALL {
        let fleets = [1, 2].map(|seed| computer.deploy(level, seed, rules.setup()));
        let mut game = Game::new(rules, fleets, Side::One).unwrap();
        while let Phase::Turn(side) = game.phase() {
            let knowledge = game.battle().knowledge(side).unwrap();
            game.play(side, &computer.choose(level, 3, knowledge).unwrap()).unwrap();
        }
        let winner = game.outcome().unwrap().winner;
        assert_eq!(game.battle().knowledge(winner).unwrap().vital_hits(), 9);
        assert_eq!(game.to_string().parse(), Ok(game));
    }
    assert_eq!(computer.advise(&Knowledge::blank(rules.setup())).fleets, Some(205_692));
}

#[test]
fn a_miss_is_impossible_where_the_fleet_fills_the_sea() {
    for text in ["6x6:V,V,V,V,V,V,V,V,V,V,V,V", "5x5:3,2,2,2,2,2,2,2,2,2,2,2"] {
        let (blank, mut computer) = (Knowledge::blank(rules(text).setup()), Computer::default());
        assert!(computer.advise(&blank).vital.iter().all(|&chance| chance == Advice::CERTAIN));
        for square in blank.unshot() {
            let missed = after_moves(text, &format!("{square} miss"));
            assert_eq!(computer.engine.answer(&Request::Advise(missed)), Reply::Impossible(0));
        }
    }
}
