use battleship_core::{Knowledge, Mode};
use battleship_engine::{Advice, Engine, Level, Reply, Request};
use serde::Deserialize;

use crate::support::{Computer, Fixture, known, random_fleet, square};

#[derive(Deserialize)]
struct Enumerated {
    #[serde(flatten)]
    position: Fixture,
    layouts: u64,
    odds: Option<Vec<f32>>,
}

#[test]
fn counts_and_odds_match_plain_enumeration() {
    let positions: Vec<Enumerated> =
        serde_json::from_str(include_str!("../fixtures/positions.json")).unwrap();
    for Enumerated { position, layouts, odds } in positions {
        let Some(cover) = Engine::new().cover(&position.knowledge()) else {
            assert_eq!(layouts, 0, "{}", position.name);
            continue;
        };
        assert_eq!(cover.fleets, Some(layouts), "{}", position.name);
        let odds = odds.unwrap();
        assert_eq!(cover.chances.len(), odds.len());
        for (found, exact) in cover.chances.iter().zip(odds) {
            assert!((found - exact).abs() < 1e-6, "{}: {found} is not {exact}", position.name);
        }
    }
}

#[test]
fn the_empty_boards_hold_the_known_numbers_of_fleets() {
    let fleets = |mode: Mode| Computer::default().advise(&Knowledge::blank(mode.setup())).fleets;
    assert_eq!(fleets(Mode::Classic), Some(30_093_975_536));
    assert_eq!(fleets(Mode::Planes), Some(55_872));
    assert_eq!(fleets(Mode::Planes10), Some(66_816));
    assert_eq!(fleets(Mode::Retro), None);
}

#[test]
fn random_fleets_cover_each_square_as_often_as_the_odds_say() {
    const FLEETS: u64 = 100_000;
    for mode in [Mode::Classic, Mode::Planes, Mode::Retro] {
        let mut covered = vec![0_u32; mode.setup().grid().area()];
        for seed in 0..FLEETS {
            random_fleet(mode, seed)
                .squares()
                .for_each(|at| covered[mode.setup().grid().index(at)] += 1);
        }
        let odds = Engine::new().cover(&Knowledge::blank(mode.setup())).unwrap();
        // Sampled odds have an error of their own.
        let sampling: f32 = if odds.fleets.is_none() { 0.002 } else { 0.0 };
        for (count, chance) in covered.into_iter().zip(odds.chances) {
            let deviation = (chance * (1.0 - chance) / FLEETS as f32).sqrt().hypot(sampling);
            let error = (count as f32 / FLEETS as f32 - chance).abs();
            assert!(error <= 4.5 * deviation, "{mode}: {count} against a chance of {chance}");
        }
    }
}

#[test]
fn hits_at_the_end_of_one_row_and_the_start_of_the_next_are_not_a_line() {
    let mut engine = Engine::new();
    assert_eq!(engine.cover(&known(Mode::Classic, "J3 hit, A4 sunk destroyer")), None);
    assert_eq!(
        engine.cover(&known(Mode::Retro, "Z3 hit, A4 hit, Y3 miss, Z2 miss, Z4 miss")),
        None
    );
}

#[test]
fn the_first_contradictory_answer_is_named() {
    for (mode, shots, first) in [
        (Mode::Classic, "A1 sunk carrier, B1 miss", 0),
        (Mode::Classic, "A1 hit, A2 miss, B1 miss, E5 miss, F6 hit", 2),
        (Mode::Classic, "A1 hit, A2 sunk destroyer, C1 hit, C2 sunk destroyer", 3),
        (Mode::Planes, "E5 miss, A1 nose, F5 hit", 1),
        (Mode::Retro, "M5 hit, L5 miss, N5 miss, M4 miss, M6 miss, A1 miss", 4),
    ] {
        let reply = Engine::new().answer(&Request::Advise(known(mode, shots)));
        assert_eq!(reply, Reply::Impossible(first), "{shots}");
    }
}

#[test]
fn advice_gives_the_chance_of_something_vital() {
    let mut computer = Computer::default();
    let cornered = computer.advise(&known(Mode::Classic, "J1 hit, J2 miss"));
    assert_eq!((cornered.vital[8], cornered.vital[9]), (Advice::CERTAIN, 0));
    assert_eq!(cornered.best, Some(square("I1")));

    let noses = computer.advise(&Knowledge::blank(Mode::Planes.setup())).vital;
    let total: u32 = noses.into_iter().map(u32::from).sum();
    assert!(total.abs_diff(3 * u32::from(Advice::CERTAIN)) <= 50);
}

#[test]
fn advice_never_rules_out_the_real_fleet_and_ends_with_the_game() {
    let mut computer = Computer::default();
    for mode in [Mode::Classic, Mode::Retro] {
        let fleet = random_fleet(mode, 1);
        let game = computer.hunt(Level::Easy, 1, &fleet);
        for knowledge in (0..game.shots().len()).step_by(7).map(|count| game.after(count)) {
            let vital = computer.advise(&knowledge).vital;
            let mut unhit = fleet.squares().filter(|&at| knowledge.check(at).is_ok());
            assert!(unhit.all(|at| vital[mode.setup().grid().index(at)] > 0));
        }
        assert_eq!(computer.advise(&game).best, None);
    }
}
