use std::collections::HashSet;

use battleship_core::{Fleet, Knowledge, Mode, Placement, Square, Unit};
use battleship_engine::{Engine, Habits, Level, PastGame};

use crate::support::{Computer, known, mean, random_fleet, square, squares_fired};

fn remembering(fleets: impl IntoIterator<Item = Fleet>) -> Computer {
    let mut computer = Computer::default();
    fleets
        .into_iter()
        .for_each(|fleet| computer.habits.learn(PastGame { fleet, shots: Vec::new() }));
    computer
}

fn shots_needed(computer: &mut Computer, level: Level, fleets: impl Iterator<Item = Fleet>) -> f64 {
    mean(fleets.zip(0..).map(|(fleet, seed)| computer.hunt(level, seed, &fleet).shots().len()))
}

fn never_touches(fleet: &Fleet) -> bool {
    let is_near =
        |a: Square, b: Square| a.column().abs_diff(b.column()) < 2 && a.row().abs_diff(b.row()) < 2;
    fleet
        .squares()
        .all(|a| fleet.squares().all(|b| !is_near(a, b) || fleet.unit_at(a) == fleet.unit_at(b)))
}

fn lies_across(fleet: &Fleet) -> bool {
    let rows = |(unit, at): (Unit, Placement)| {
        unit.squares(fleet.setup().grid(), at).all(move |own| own.row() == at.head.row())
    };
    fleet.units().all(rows)
}

#[test]
fn it_needs_fewer_shots_than_hard_on_the_same_fleets() {
    let mut computer = Computer::default();
    let fleets = || (0..1_000).map(|seed| random_fleet(Mode::Classic, seed));
    let [hard, admiral] =
        [Level::Hard, Level::Admiral].map(|level| shots_needed(&mut computer, level, fleets()));
    assert!(admiral < hard - 1.0, "{admiral} against {hard}");
}

#[test]
fn it_learns_that_ships_never_touch() {
    let fleets = (0..).map(|seed| random_fleet(Mode::Classic, seed)).filter(never_touches);
    let fleets: Vec<_> = fleets.take(48).collect();
    let (seen, new) = fleets.split_at(8);
    let needed = |mut computer| shots_needed(&mut computer, Level::Admiral, new.iter().cloned());
    let saved = needed(Computer::default()) - needed(remembering(seen.iter().cloned()));
    assert!(saved > 2.0, "{saved}");
}

#[test]
fn it_learns_which_way_ships_lie() {
    for mode in [Mode::Classic, Mode::Retro] {
        let fleets = (0..).map(|seed| random_fleet(mode, seed)).filter(lies_across);
        let mut computer = remembering(fleets.take(8));
        // There is more room above and below each of these hits than to its sides.
        for hit in ["A5", "B4", "B6"].map(square) {
            let shot = computer.shot(Level::Admiral, 0, &known(mode, &format!("{hit} hit")));
            assert_eq!(shot.unwrap().row(), hit.row(), "{mode}");
        }
    }
}

#[test]
fn it_goes_straight_for_a_fleet_it_has_seen() {
    for &mode in Mode::ALL {
        let fleet = random_fleet(mode, 3);
        let game = remembering([fleet.clone(), fleet.clone()]).hunt(Level::Admiral, 0, &fleet);
        assert!(
            game.shots().len() <= mode.setup().vital_squares() + 1,
            "{mode}: {}",
            game.shots().len()
        );
    }
}

#[test]
fn it_learns_where_one_ship_hides() {
    let corners = ["A1", "J1", "A10", "J10"].map(square);
    let is_cornered = |fleet: &Fleet| {
        corners.iter().any(|&at| fleet.unit_at(at).is_some_and(|(unit, _)| unit.size() == 2))
    };
    let fleets = (0..).map(|seed| random_fleet(Mode::Classic, seed)).filter(is_cornered);
    let fleets: Vec<_> = fleets.take(24).collect();
    let (seen, new) = fleets.split_at(4);
    let needed =
        shots_needed(&mut remembering(seen.iter().cloned()), Level::Admiral, new.iter().cloned());
    assert!(needed < 43.0, "{needed}");
}

#[test]
fn it_knows_an_old_fleet_in_a_mirror() {
    let fleet = |places: [&str; 5]| {
        Fleet::placed(Mode::Classic.setup(), &places.map(|at| at.parse().unwrap())).unwrap()
    };
    let first = fleet(["B2 left", "H4 up", "A6 left", "D8 up", "I10 left"]);
    let flipped = fleet(["E2 left", "C4 up", "H6 left", "G8 up", "A10 left"]);
    let turned = fleet(["B2 up", "D8 left", "F1 up", "H4 left", "J9 up"]);
    let shots = remembering([first, flipped]).hunt(Level::Admiral, 0, &turned).shots().len();
    assert!(shots <= 21, "{shots}");
}

#[test]
fn a_random_player_seldom_teaches_it_anything() {
    let (mut fresh, empty) = (Computer::default(), Knowledge::blank(Mode::Classic.setup()));
    let opening = fresh.shot(Level::Admiral, 0, &empty);
    let is_unmoved = |player: &u64| {
        let fleets = (0..8).map(|game| random_fleet(Mode::Classic, 8 * player + game));
        remembering(fleets).shot(Level::Admiral, 0, &empty) == opening
    };
    let unmoved = (0..50).filter(is_unmoved).count();
    assert!(unmoved >= 42, "{unmoved}");
}

#[test]
fn only_admiral_reads_habits_and_only_those_of_the_mode() {
    let fleet = random_fleet(Mode::Classic, 0);
    for &level in Level::ALL {
        let seen =
            if level == Level::Admiral { random_fleet(Mode::Planes, 0) } else { fleet.clone() };
        assert_eq!(
            remembering([seen]).hunt(level, 0, &fleet),
            Computer::default().hunt(level, 0, &fleet)
        );
    }
}

#[test]
fn a_used_engine_reads_new_habits_afresh() {
    let (mut used, fleet) = (Computer::default(), random_fleet(Mode::Classic, 0));
    for seed in [1, 0, 0, 2] {
        used.habits.learn(PastGame { fleet: random_fleet(Mode::Classic, seed), shots: Vec::new() });
        let mut fresh = Computer { engine: Engine::new(), habits: used.habits.clone() };
        assert_eq!(used.hunt(Level::Admiral, 0, &fleet), fresh.hunt(Level::Admiral, 0, &fleet));
    }
}

#[test]
fn memory_keeps_the_latest_games_of_each_mode() {
    let classic = |seed| random_fleet(Mode::Classic, seed);
    let habits =
        remembering([random_fleet(Mode::Planes, 0)].into_iter().chain((0..40).map(classic))).habits;
    let kept: Vec<_> =
        habits.games_in(Mode::Classic.setup()).map(|game| game.fleet.clone()).collect();
    assert_eq!(kept, (40 - Habits::CAPACITY as u64..40).map(classic).collect::<Vec<_>>());
    assert_eq!(habits.games_in(Mode::Planes.setup()).count(), 1);
}

#[test]
fn its_first_fleets_are_varied_and_hard_to_find() {
    let mut computer = Computer::default();
    for (mode, least) in [(Mode::Classic, 48.0), (Mode::Planes, 13.0)] {
        let fleets: Vec<_> =
            (0..300).map(|seed| computer.deploy(Level::Admiral, !seed, mode.setup())).collect();
        assert!(fleets.iter().collect::<HashSet<_>>().len() > 280);
        let needed = shots_needed(&mut computer, Level::Hard, fleets.into_iter());
        assert!(needed > least, "{mode}: {needed}");
    }
}

#[test]
fn it_hides_better_from_a_shooter_it_has_watched() {
    let mut computer = Computer::default();
    let play = |seed: u64| {
        let fleet = computer.deploy(Level::Admiral, !seed, Mode::Classic.setup());
        let shots = squares_fired(&computer.hunt(Level::Hard, seed, &fleet));
        computer.habits.learn(PastGame { fleet, shots: shots.clone() });
        shots.len()
    };
    let needed = mean((0..150).map(play));
    assert!(needed > 53.0, "{needed}");
}

#[test]
fn it_leaves_the_edges_to_a_player_who_searches_them_first() {
    let grid = Mode::Classic.setup().grid();
    let is_inland = |square: &Square| grid.neighbours(*square).count() == 4;
    let mut shots: Vec<_> = grid.squares().filter(|at| (at.row() + at.column()) % 2 == 0).collect();
    shots.sort_by_key(is_inland);
    let mut computer = Computer::default();
    computer.habits.learn(PastGame { fleet: random_fleet(Mode::Classic, 0), shots });
    let inland = |seed| {
        computer
            .deploy(Level::Admiral, seed, Mode::Classic.setup())
            .squares()
            .filter(is_inland)
            .count()
    };
    assert!(mean((0..50).map(inland)) > 15.0);
}
