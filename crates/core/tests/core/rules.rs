//! The rules, against known counts and small games.

use battleship_core::*;

use crate::support::{self};

fn square(text: &str) -> Square {
    text.parse().unwrap()
}

fn fleet(mode: Mode, places: &str) -> Fleet {
    let places: Vec<Placement> = places.split(',').map(|at| at.parse().unwrap()).collect();
    Fleet::placed(mode.setup(), &places).unwrap()
}

fn stacked_ships() -> Fleet {
    fleet(Mode::Classic, "A1 left, A2 left, A3 left, A4 left, A5 left")
}

fn answers(fleet: Fleet, squares: &str) -> Vec<String> {
    let mut hunt = Hunt::new(fleet);
    squares.split(' ').map(|at| hunt.fire(square(at)).unwrap().to_string()).collect()
}

/// Each unit's places as bits.
fn masks(mode: Mode) -> Vec<Vec<u128>> {
    let grid = mode.setup().grid();
    let mask = |unit: Unit, at| unit.squares(grid, at).map(|own| 1 << grid.index(own)).sum();
    let places =
        |&unit: &Unit| unit.placements(grid).into_iter().map(|at| mask(unit, at)).collect();
    mode.setup().units().iter().map(places).collect()
}

fn count_fleets(units: &[Vec<u128>], taken: u128) -> u64 {
    let Some((first, rest)) = units.split_first() else { return 1 };
    first
        .iter()
        .filter(|&mask| mask & taken == 0)
        .map(|mask| count_fleets(rest, taken | mask))
        .sum()
}

#[test]
fn units_have_the_known_number_of_places() {
    let counts = |mode| masks(mode).iter().map(Vec::len).collect::<Vec<_>>();
    assert_eq!(counts(Mode::Classic), [120, 140, 160, 160, 180]);
    assert_eq!(counts(Mode::Planes), [168; 3]);
    assert_eq!(counts(Mode::Planes10), [168; 3]);
}

#[test]
fn planes_have_the_known_number_of_fleets() {
    // The three planes are alike, so each fleet is counted in six orders.
    assert_eq!(count_fleets(&masks(Mode::Planes), 0) / 6, 55_872);
    assert_eq!(count_fleets(&masks(Mode::Planes10), 0) / 6, 66_816);
}

#[test]
fn modes_need_the_known_number_of_vital_hits() {
    let vital: Vec<_> = Mode::ALL.iter().map(|mode| mode.setup().vital_squares()).collect();
    assert_eq!(vital, [17, 3, 3, 32]);
}

#[test]
fn a_record_can_name_any_mode_and_square_in_one_byte() {
    for (number, &mode) in Mode::ALL.iter().enumerate() {
        assert_eq!(mode as usize, number);
        assert!(mode.setup().grid().area() <= 256);
    }
}

#[test]
fn ships_may_touch_and_lie_along_the_last_column_and_row() {
    let fleet = fleet(Mode::Classic, "J1 up, G10 left, J6 up, I6 up, A10 left");
    assert_eq!(fleet.squares().count(), 17);
}

#[test]
fn an_illegal_placement_names_its_cause_and_changes_nothing() {
    let mut draft = Draft::from(&stacked_ships());
    let before = draft.clone();
    let mut place = |unit, at: &str| draft.place(unit, at.parse().unwrap());
    assert_eq!(place(0, "G9 left"), Err(PlacementError::OffBoard));
    assert_eq!(place(4, "C3 up"), Err(PlacementError::Overlaps(Class::Cruiser)));
    assert_eq!(draft, before);
    assert_eq!(
        Fleet::try_from(Draft::blank(Mode::Classic.setup())),
        Err(PlacementError::WrongCount)
    );
}

#[test]
fn classic_names_a_ship_only_when_it_sinks() {
    assert_eq!(answers(stacked_ships(), "J9 A5 A4 B5"), ["miss", "hit", "hit", "sunk destroyer"]);
}

#[test]
fn a_wrecked_plane_still_answers_hit() {
    let planes = fleet(Mode::Planes, "C1 up, J3 right, E10 down");
    assert_eq!(answers(planes, "C1 A2 A1 I1 J3"), ["nose", "hit", "miss", "hit", "nose"]);
}

#[test]
fn the_1986_mode_never_tells_of_a_sinking() {
    let places = "A1 left, A2 left, A3 left, A4 left, A5 left, A6 left, A7 left, A8 left, Y9 left";
    assert_eq!(answers(fleet(Mode::Retro, places), "Y9 Z9 Z1"), ["hit", "hit", "miss"]);
}

#[test]
fn a_refused_shot_costs_no_turn() {
    let fleets = [stacked_ships(), stacked_ships()];
    let mut game = Game::new(Rules::new(Mode::Classic), fleets, Side::One).unwrap();
    support::fire(&mut game, "A1").unwrap();
    support::fire(&mut game, "A1").unwrap();
    let before = game.clone();
    assert_eq!(support::fire(&mut game, "A1"), Err(ShotError::Repeated(square("A1"))));
    assert_eq!(support::fire(&mut game, "K1"), Err(ShotError::OffBoard(square("K1"))));
    assert_eq!(game, before);
}

#[test]
fn the_house_rule_keeps_the_turn_until_a_miss() {
    let rules = Rules::new(Mode::Classic).with_fire_again(true);
    let mut game = Game::new(rules, [stacked_ships(), stacked_ships()], Side::Two).unwrap();
    for (at, next) in [("A5", Side::Two), ("B5", Side::Two), ("J9", Side::One)] {
        support::fire(&mut game, at).unwrap();
        assert_eq!(game.phase(), Phase::Turn(next));
    }
}

#[test]
fn a_wreck_is_shown_only_once_it_has_one_possible_place() {
    let wrecks = |shots: &str| {
        let shots: Vec<Shot> = shots.split(',').map(|shot| shot.parse().unwrap()).collect();
        let wrecks = Knowledge::with_shots(Mode::Classic.setup(), &shots).unwrap().wrecks();
        wrecks.iter().map(|(_, at)| at.to_string()).collect::<Vec<_>>()
    };
    assert_eq!(wrecks("D4 hit, E4 hit, F4 sunk destroyer"), ["E4 left"]);
    let ambiguous = "D4 hit, F4 hit, E4 sunk destroyer";
    assert_eq!(wrecks(ambiguous), [""; 0]);
    // With water all round D4, no other ship could explain it.
    assert_eq!(wrecks(&format!("{ambiguous}, C4 miss, D3 miss, D5 miss")), ["D4 left"]);
    // The page animates the last in the list, so a longer ship must not jump the queue.
    let two = "A1 hit, B1 sunk destroyer, H9 hit, I9 hit, J9 sunk cruiser";
    assert_eq!(wrecks(two), ["A1 left", "H9 left"]);
}
