//! The puzzle of a date never changes, and there is always one.

use battleship_core::Answer;
use battleship_puzzles::{Collection, Puzzle, Weekday};

/// Monday 21 December 2026.
const FIRST_DAY: i32 = 2_461_396;
const COUNT: i32 = 1050;

/// What turning or mirroring must leave alone.
fn outline(puzzle: &Puzzle) -> (usize, Vec<Answer>, usize) {
    let position = puzzle.position();
    let answers = position.shots().iter().map(|shot| shot.answer).collect();
    (puzzle.shells(), answers, puzzle.wrecks().count())
}

#[test]
fn dates_keep_their_puzzles() {
    for (days_on, line) in [
        (0, "classic;5;F1 up,G9 left,C4 up,,D8 left;;2a03450888c815372a9d54a54"),
        (
            5,
            "planes;3;,G6 down,D1 up;E2,F2,C3,D3,E3,F3,G3,H3,C4,E4,F4,G4,E5,F5,G5;480e0084000210020",
        ),
        (41, "classic;6;J1 up,D1 up,,E7 left,;I10;54aab570bab9bd559e534965"),
        (COUNT - 1, "classic;6;E10 left,C4 up,,E5 left,;A1;36badbdd9dc98bb4d6cac1e8"),
        (COUNT, "classic;5;F6 left,B7 up,E3 left,,C4 up;;a41743276404fa232682590a0"),
        (3 * COUNT + 1, "planes;2;C8 down,,J4 right;D7,G10,G4,G3,I3;10000002803001a2000000"),
        (-1, "classic;6;J2 up,D8 left,,E4 up,;A10;b61b8a13d55a9a73b55b3d5aa"),
    ] {
        assert_eq!(Collection::shipped().of_day(FIRST_DAY + days_on).to_line(), line, "{days_on}");
    }
}

#[test]
fn every_line_is_read_whole() {
    let lines: Vec<_> = Collection::shipped().all().map(|(_, puzzle)| puzzle.to_line()).collect();
    assert_eq!(lines, Vec::from_iter(include_str!("../puzzles.txt").lines()));
    assert_eq!(lines.len(), COUNT as usize);
}

#[test]
fn each_puzzle_comes_round_turned_and_on_its_own_weekday() {
    let collection = Collection::shipped();
    for (day, (weekday, puzzle)) in (FIRST_DAY..).zip(collection.all()) {
        let later = collection.of_day(day + COUNT);
        assert_eq!(Weekday::of(day + COUNT), weekday);
        assert_eq!(outline(&later), outline(&puzzle));
        assert_ne!(later.to_line(), puzzle.to_line());
    }
}

#[test]
fn practice_mirrors_a_far_off_day_of_its_grade() {
    let collection = Collection::shipped();
    for grade in Weekday::ALL {
        let day = collection.of_day(FIRST_DAY + COUNT - 7 + grade.index() as i32);
        let practice = collection.for_practice(grade, 0);
        assert_eq!(outline(&practice), outline(&day));
        assert_ne!(practice.to_line(), day.to_line());
    }
}

#[test]
fn the_part_that_matters_holds_every_possible_square() {
    for (_, puzzle) in Collection::shipped().all().take(14) {
        let game = puzzle.begin();
        let [first, last] = game.corners(5);
        let (columns, rows) = (first.column()..=last.column(), first.row()..=last.row());
        assert!(columns.len() >= 5 && rows.len() >= 5);
        let mut possible = game.possible().iter();
        assert!(possible.all(|it| columns.contains(&it.column()) && rows.contains(&it.row())));
    }
}

#[test]
fn sure_shots_win_the_plane_lesson() {
    let mut game = Collection::shipped().plane_lesson().unwrap().begin();
    for _ in 0..Collection::shipped().plane_lesson().unwrap().shells() {
        game.fire(game.sure_shot().unwrap()).unwrap();
    }
    assert_eq!((game.knowledge().is_won(), game.sure_shot()), (true, None));
}
