use battleship_core::Facing;
use battleship_lighthouse::{Edge, Given, Line, Mark, Sheet, SheetError, Tally};
use rand::RngExt;

use crate::samples::{random, rough_puzzle, square, squares};

/// Its ships are at A1 to C1, E3 to E4, and A5.
const STRAIGHT: &str = "5x5:3,2,1:islands=C3:apart;3,0,1,1,1;2,1,1,?,2;E3=top";
/// Its ships are at B2, B3 and C3, and E5.
const BENT: &str = "5x5:V,1:apart;0,1,2,0,1;0,2,1,0,1;";

fn sheet(puzzle: &str, steps: &str) -> Sheet {
    format!("{puzzle}|{steps}").parse().unwrap()
}

fn names(sheet: &Sheet, at: &str) -> Vec<Given> {
    squares(at).into_iter().map(|square| sheet.piece(square).unwrap().name()).collect()
}

fn found(sheet: &Sheet) -> Vec<bool> {
    sheet.found().iter().map(Option::is_some).collect()
}

#[test]
fn a_tap_cycles_a_free_square_and_no_other() {
    let mut sheet = sheet(STRAIGHT, "");
    for mark in [Mark::Water, Mark::Ship, Mark::Unknown] {
        assert!(sheet.cycle(square("A1")));
        assert_eq!(sheet.mark_at(square("A1")), mark);
    }
    assert!(squares("E3 C3 F1 Q1 Z12").into_iter().all(|fixed| !sheet.cycle(fixed)));
    assert_eq!(sheet.steps(), 3);
}

#[test]
fn a_drag_is_one_step_along_one_line_and_spares_other_marks() {
    let mut sheet = sheet(STRAIGHT, "#B1");
    assert!(sheet.mark_line(square("D1"), square("A2"), Mark::Water));
    assert!(sheet.mark_line(square("C1"), square("C5"), Mark::Ship));
    assert_eq!(sheet.to_string(), format!("{STRAIGHT}|#B1 ~A1C1D1 #C1C2C4C5"));
}

#[test]
fn only_a_met_total_fills_its_line() {
    let mut sheet = sheet(STRAIGHT, "#A4B4 ~A1B1C1");
    let lines = [Line::Row(4), Line::Row(3), Line::Row(0), Line::Column(3), Line::Row(2)];
    let tallies = [Tally::Short, Tally::Exceeded, Tally::Starved, Tally::Hidden, Tally::Met];
    assert_eq!(lines.map(|line| sheet.tally(line)), tallies);
    assert_eq!(lines.map(|line| sheet.fill(line)), [false, false, false, false, true]);
    assert!(sheet.to_string().ends_with(" ~A3B3D3"));
    assert!(!sheet.fill(Line::Row(2)) && !sheet.fill(Line::Column(200)));
}

#[test]
fn ships_take_shape_and_are_found_as_their_neighbours_settle() {
    let growing = sheet(STRAIGHT, "#A1B1");
    assert_eq!(names(&growing, "A1 B1 E3"), [Given::Left, Given::Ship, Given::Top]);
    let edges = Facing::ALL.map(|side| growing.piece(square("B1")).unwrap().edge(side));
    assert_eq!(edges, [Edge::Closed, Edge::Unsettled, Edge::Closed, Edge::Joined]);
    assert_eq!((found(&growing), growing.piece(square("C1"))), (vec![false; 3], None));
    let ended = sheet(STRAIGHT, "#A1B1 ~C1");
    assert_eq!(
        (names(&ended, "B1"), found(&ended)),
        (vec![Given::Right], vec![false, true, false])
    );
}

#[test]
fn a_ship_needs_no_water_at_its_end_if_it_fills_its_line_or_is_the_longest() {
    assert_eq!(found(&sheet(STRAIGHT, "#E4")), [false, true, false]);
    assert_eq!(found(&sheet(STRAIGHT, "#A5B5C5")), [true, false, false]);
}

#[test]
fn a_given_end_is_not_found_as_a_single() {
    assert_eq!(found(&sheet(STRAIGHT, "~E2D3E4")), [false; 3]);
}

#[test]
fn ships_that_touch_are_flagged_but_a_bend_is_not() {
    assert_eq!(sheet(STRAIGHT, "#D2A5").touching(), squares("D2 E3"));
    assert_eq!(sheet(BENT, "#B2C3 ~C2").touching(), []);
    assert_eq!(sheet(BENT, "#B2C3 ~C2B3").touching(), squares("B2 C3"));
}

#[test]
fn it_is_solved_when_the_ships_are_right_whatever_water_is_unmarked() {
    let solved = sheet(BENT, "#B2B3C3E5");
    assert_eq!((solved.is_solved(), found(&solved)), (true, vec![true; 2]));
    assert_eq!(names(&solved, "B2 B3 E5"), [Given::Top, Given::Ship, Given::Single]);
    assert!(sheet(STRAIGHT, "#A1B1C1E4A5").is_solved());
    // These meet every total, but are not the fleet.
    assert!(!sheet(STRAIGHT, "#A1B1E1A4C5").is_solved());
    assert!(!sheet(BENT, "#B2B3E3C5").is_solved());
}

#[test]
fn a_saved_sheet_can_still_be_undone_to_its_start() {
    for seed in 0..16 {
        let (mut random, mut sheet) = (random(seed), Sheet::new(rough_puzzle(seed)));
        let all: Vec<_> = sheet.puzzle().setup().grid().squares().collect();
        let mut earlier = Vec::new();
        for turn in 0..60 {
            let [from, to] = [(); 2].map(|()| all[random.random_range(0..all.len())]);
            let before = sheet.clone();
            let changed = match turn % 20 {
                19 => sheet.clear(),
                0..8 => sheet.cycle(from),
                8..12 => sheet.fill(Line::Row(from.row())),
                _ => sheet.mark_line(from, to, Mark::ALL[turn % 3]),
            };
            earlier.extend(changed.then_some(before));
        }
        let mut saved: Sheet = sheet.to_string().parse().unwrap();
        assert_eq!(saved, sheet);
        while saved.undo() {
            assert_eq!(Some(&saved), earlier.pop().as_ref());
        }
        assert!(earlier.is_empty());
    }
}

#[test]
fn a_bad_step_is_refused() {
    for (steps, error) in [
        ("~A1 B1", SheetError::UnreadableStep(2)),
        ("~A1 ~A1", SheetError::UnreadableStep(2)),
        ("#A", SheetError::UnreadableStep(1)),
        ("~E3", SheetError::NotFree(square("E3"))),
        ("#C3", SheetError::NotFree(square("C3"))),
        ("#Z9", SheetError::NotFree(square("Z9"))),
    ] {
        assert_eq!(format!("{STRAIGHT}|{steps}").parse::<Sheet>(), Err(error));
    }
}
