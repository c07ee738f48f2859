use std::collections::BTreeSet;

use battleship_core::{Answer, Hunt, Knowledge, Mode, Rules, Square, Unit};
use battleship_engine::Level;
use proptest::{prelude::*, sample::select, test_runner::RngSeed};

use crate::support::{Computer, known, mean, random_fleet, square};

/// Every square that the level fires at over many seeds.
fn choices(level: Level, mode: Mode, shots: &str) -> BTreeSet<Square> {
    let (mut computer, knowledge) = (Computer::default(), known(mode, shots));
    (0..40).map(|seed| computer.shot(level, seed, &knowledge).unwrap()).collect()
}

fn squares(text: &str) -> BTreeSet<Square> {
    text.split(' ').map(square).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn every_game_ends_without_a_repeated_shot(mode in select(Mode::ALL), level in select(Level::ALL), seed: u64) {
        let mut computer = Computer::default();
        let fleet = computer.deploy(level, !seed, mode.setup());
        let game = computer.hunt(level, seed, &fleet);
        prop_assert_eq!(game.vital_hits(), mode.setup().vital_squares());
    }

    #[test]
    fn equal_answers_draw_equal_shots_whatever_the_fleet(mode in select(Mode::ALL), level in select(Level::ALL), seed: u64) {
        let mut sides = [seed, !seed].map(|seed| (Computer::default(), Hunt::new(random_fleet(mode, seed))));
        while sides[0].1.knowledge() == sides[1].1.knowledge() {
            let [ours, theirs] = sides.each_mut().map(|(computer, hunt)| {
                let square = computer.shot(level, seed, hunt.knowledge()).unwrap();
                hunt.fire(square).unwrap();
                square
            });
            prop_assert_eq!(ours, theirs);
        }
    }

    #[test]
    fn hard_hunts_on_one_colour_while_no_hit_is_unexplained(seed: u64) {
        let game = Computer::default().hunt(Level::Hard, seed, &random_fleet(Mode::Classic, seed));
        let (mut unexplained, mut colours) = (0, BTreeSet::new());
        for shot in game.shots() {
            if unexplained == 0 {
                colours.insert((shot.square.column() + shot.square.row()) % 2);
            }
            unexplained += usize::from(shot.answer.struck());
            let sunk = Mode::Classic.setup().units().into_iter().find(|unit| shot.answer == Answer::Sunk(unit.class()));
            unexplained -= sunk.map_or(0, Unit::size);
        }
        prop_assert_eq!(colours.len(), 1);
    }
}

/// Enough games to notice a level slipping towards the one below, within three standard errors.
#[test]
fn each_level_is_as_strong_as_published() {
    const ROUNDING: f64 = 0.05;
    let mut computer = Computer::default();
    for &mode in Mode::ALL {
        for &level in Level::ALL {
            let games = match (mode, level) {
                (Mode::Retro, Level::Normal | Level::Hard | Level::Admiral) => 25,
                (Mode::Planes | Mode::Planes10, Level::Normal) => 4_000,
                (Mode::Planes | Mode::Planes10, _) => 1_000,
                _ => 400,
            };
            let play = |seed| computer.hunt(level, seed, &random_fleet(mode, seed)).shots().len();
            let shots: Vec<_> = (0..games).map(play).collect();
            let found = mean(shots.iter().copied());
            let variance = mean(shots.iter().map(|shots| shots * shots)) - found * found;
            let published = f64::from(level.mean_shots_in(Rules::new(mode)).unwrap()) / 10.0;
            let margin = ROUNDING + 3.0 * (variance / games as f64).sqrt();
            assert!((found - published).abs() < margin, "{level} took {found} in {mode}");
        }
    }
}

#[test]
fn casual_probes_every_side_of_a_hit_so_it_can_miss() {
    assert_eq!(choices(Level::Casual, Mode::Retro, "M5 hit"), squares("M4 L5 N5 M6"));

    let game = Computer::default().hunt(Level::Casual, 0, &random_fleet(Mode::Retro, 0));
    let is_beside = |a, b| Mode::Retro.setup().grid().neighbours(a).any(|square| square == b);
    assert!(game.shots().array_windows().any(|[hit, probe]| {
        hit.answer.struck() && is_beside(hit.square, probe.square) && !probe.answer.struck()
    }));
}

#[test]
fn casual_never_probes_across_an_edge() {
    assert_eq!(choices(Level::Casual, Mode::Retro, "Y4 hit, Z4 hit"), squares("Z3 Z5"));
    assert_eq!(choices(Level::Casual, Mode::Retro, "B4 hit, A4 hit"), squares("A3 A5"));
}

#[test]
fn casual_follows_what_paid_then_goes_back_along_the_run() {
    let choices = |shots| choices(Level::Casual, Mode::Classic, shots);
    assert_eq!(choices("D5 hit, E5 hit"), squares("F5"));
    assert_eq!(choices("D5 hit, E5 hit, F5 miss"), squares("E4 E6"));
    assert_eq!(choices("D5 hit, E5 hit, F5 miss, E4 miss, E6 miss"), squares("C5"));
    assert!(choices("A1 hit, B1 miss, A2 miss").len() > 20);
}

#[test]
fn the_reasoning_levels_extend_a_line_of_hits() {
    for level in [Level::Normal, Level::Hard, Level::Admiral] {
        assert!(choices(level, Mode::Classic, "D5 hit, E5 hit").is_subset(&squares("C5 F5")));
    }
}

#[test]
fn hard_finishes_the_ship_beside_the_one_it_sank() {
    let sunk = "C3 hit, C4 hit, D3 hit, D4 hit, E3 sunk cruiser";
    assert!(choices(Level::Hard, Mode::Classic, sunk).is_subset(&squares("B4 E4")));
    let one_way_left = format!("{sunk}, B4 miss");
    assert_eq!(choices(Level::Hard, Mode::Classic, &one_way_left), squares("E4"));
}

#[test]
fn hard_takes_hits_on_opposite_edges_for_two_ships() {
    let beside_either = squares("J2 I3 J4 A3 B4 A5");
    assert!(choices(Level::Hard, Mode::Classic, "J3 hit, A4 hit").is_subset(&beside_either));
}

#[test]
fn openings_vary_with_the_seed() {
    for &mode in Mode::ALL {
        for &level in Level::ALL {
            assert!(choices(level, mode, "").len() > 1, "{level} in {mode}");
        }
    }
}

#[test]
fn nothing_carries_over_from_one_game_or_mode_to_the_next() {
    let mut used = Computer::default();
    for seed in 0..2 {
        for &mode in Mode::ALL {
            let fleet = random_fleet(mode, seed);
            used.advise(&Knowledge::blank(mode.setup()));
            for level in [Level::Hard, Level::Admiral] {
                assert_eq!(
                    used.hunt(level, seed, &fleet),
                    Computer::default().hunt(level, seed, &fleet)
                );
            }
        }
    }
}
