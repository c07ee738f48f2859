use battleship_core::{Fleet, Square};
use battleship_lighthouse::{Budget, Grade, Mark, Stroke, count, grade, hint};
use battleship_voyage::{Attempt, AttemptError, Kind, Mission, Stars};

use crate::{attempt, of_kind, outcome};

pub fn answer(attempt: &Attempt) -> Fleet {
    let counted = count(attempt.work().unwrap().sheet.puzzle(), 2, Budget::BRIEF).unwrap();
    assert_eq!(counted.answers, 1, "{attempt}");
    counted.fleet.unwrap()
}

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

#[test]
fn each_has_its_grade_and_its_hints_solve_it_without_the_second_star() {
    let grades = [Grade::Easy, Grade::Easy, Grade::Normal, Grade::Tricky];
    for (mission, wanted) in of_kind(Kind::Lighthouse).zip(grades) {
        for mut attempt in (0..10).filter_map(|seed| Attempt::new(mission, seed)) {
            assert_eq!(grade(attempt.work().unwrap().sheet.puzzle()), Some(wanted), "{attempt}");
            assert!(!attempt.has_begun() && attempt.mark(&Stroke::SeeHint));
            while let Ok(hint) = hint(&attempt.work().unwrap().sheet) {
                assert!(attempt.mark(&Stroke::TakeHint(hint.into())));
            }
            let outcome = attempt.outcome().unwrap();
            assert!(outcome.is_won && !outcome.stars.has(1), "{attempt}");
            assert!(!attempt.mark(&Stroke::Undo));
            assert_eq!(attempt.to_string().parse(), Ok(attempt));
        }
    }
}

#[test]
fn each_dare_is_met_by_marking_ship_after_ship_and_missed_by_fumbling() {
    for start in of_kind(Kind::Lighthouse).filter_map(|mission| Attempt::new(mission, 3)) {
        let (fleet, grid) = (answer(&start), start.mission().rules().setup().grid());
        let ships = fleet.units().map(|(unit, at)| unit.squares(grid, at).collect());
        let ships: Vec<_> = ships.map(|ship| Stroke::Mark(ship, Mark::Ship)).collect();
        let stars = |strokes: &[Stroke]| {
            let mut attempt = start.clone();
            strokes.iter().for_each(|stroke| _ = attempt.mark(stroke));
            attempt.outcome().unwrap().stars
        };
        assert_eq!(stars(&ships), Stars::ALL, "{start}");
        let water = grid.squares().filter(|&it| fleet.unit_at(it).is_none());
        let fumble = |it| [Mark::Ship, Mark::Water].map(|mark| Stroke::Mark(vec![it], mark));
        let fumbling: Vec<_> = water.flat_map(fumble).chain(ships.into_iter().rev()).collect();
        assert_eq!(stars(&fumbling).to_bits(), 0b011, "{start}");
    }
}

#[test]
fn a_fired_try_opens_as_marks_and_goes_on() {
    let mut fired = attempt("2-3 1: shot C1, hint, shot F1");
    let work = fired.work().unwrap();
    let marks = ["A1", "C1", "F1"].map(|name| work.sheet.mark_at(square(name)));
    assert_eq!((marks, work.hints), ([Mark::Ship, Mark::Ship, Mark::Water], 1));
    assert!(fired.has_begun() && !fired.is_over());
    assert_eq!(attempt(&fired.to_string()), fired);
    fired.mark(&Stroke::Mark(answer(&fired).squares().collect(), Mark::Ship));
    assert!(fired.is_over());
}

#[test]
fn a_try_won_by_firing_keeps_its_line_and_its_stars() {
    for (steps, bits) in [
        ("shot C1, shot C2, shot A2, shot A3, shot E2, shot E3", 0b111),
        ("hint, shot A2, shot A3, shot C1, shot C2, shot E2, shot E3", 0b001),
    ] {
        let line = format!("2-3 1: {steps}");
        assert_eq!((outcome(&line).stars.to_bits(), attempt(&line).to_string()), (bits, line));
    }
}

#[test]
fn a_sheet_of_another_sea_is_refused() {
    let line = Attempt::new(Mission::find("2-3").unwrap(), 1).unwrap().to_string();
    assert_eq!(line.replacen("2-3", "5-3", 1).parse::<Attempt>(), Err(AttemptError::OtherSea));
}
