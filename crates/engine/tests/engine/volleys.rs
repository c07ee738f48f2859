use battleship_core::{Knowledge, Mode, Move, Square};
use battleship_engine::{Habits, Judgement, Level, Reason, Reply, Request};

use crate::support::{Computer, known, mean, rules, square};

fn judge(computer: &mut Computer, knowledge: &Knowledge, volley: &[Square]) -> Vec<Judgement> {
    match computer
        .engine
        .answer(&Request::JudgeMove(knowledge.clone(), Move::Volley(volley.to_vec())))
    {
        Reply::Judgements(judgements) => judgements,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_volley_of_any_size_has_different_open_squares() {
    let mut computer = Computer::default();
    for (setup, shots) in [
        ("planes", "C2 hit"),
        ("7x7:4,3,2", "D4 sunk battleship"),
        ("6x6:3,2,2,1,1:apart", "A1 sunk submarine, D4 hit"),
    ] {
        let shots: Vec<_> = shots.split(',').map(|shot| shot.parse().unwrap()).collect();
        let knowledge = Knowledge::with_shots(setup.parse().unwrap(), &shots).unwrap();
        for &level in Level::ALL {
            assert_eq!(computer.volley(level, 0, &knowledge, 0), []);
            let mut all = computer.volley(level, 0, &knowledge, usize::MAX);
            all.sort();
            assert!(knowledge.unshot().eq(all), "{level} in {setup}");
        }
    }
}

#[test]
fn admiral_spreads_a_volley_that_hunts() {
    let volley =
        Computer::default().volley(Level::Admiral, 0, &Knowledge::blank(Mode::Classic.setup()), 5);
    let grid = Mode::Classic.setup().grid();
    assert!(volley.iter().flat_map(|&at| grid.neighbours(at)).all(|near| !volley.contains(&near)));
}

#[test]
fn admiral_needs_about_ten_volleys_of_five() {
    let mut computer = Computer::default();
    let games = (0..100).map(|seed| computer.hunt_by(rules("salvo"), Level::Admiral, seed));
    let volleys = mean(games.map(|game| game.shots().len().div_ceil(5)));
    assert!(volleys < 10.5, "{volleys}");
}

#[test]
fn admirals_volley_is_the_best_in_any_order() {
    let (mut computer, knowledge) = (Computer::default(), known(Mode::Classic, "D5 hit, B2 miss"));
    let mut volley = computer.volley(Level::Admiral, 0, &knowledge, 5);
    for _ in 0..5 {
        volley.rotate_left(1);
        assert!(judge(&mut computer, &knowledge, &volley).iter().all(|shot| shot.score == 100));
    }
}

#[test]
fn a_volley_is_graded_by_what_was_known_before_it_and_as_a_whole() {
    let (mut computer, knowledge) = (Computer::default(), Knowledge::blank(Mode::Classic.setup()));
    let huddled = judge(&mut computer, &knowledge, &["E5", "F5", "E6", "F6"].map(square));
    let spread = judge(&mut computer, &knowledge, &["E5", "F6", "D4", "G7"].map(square));
    let accuracy = |shots: &[Judgement]| mean(shots.iter().map(|shot| shot.score.into()));
    assert!(accuracy(&huddled) < accuracy(&spread) - 5.0);
    let before = computer.advise(&knowledge).vital;
    assert!(huddled.iter().all(|shot| shot.advice.vital == before));

    let refused = judge(&mut computer, &knowledge, &["E5", "E5", "Z1"].map(square));
    assert_eq!(refused.iter().filter(|shot| shot.reason == Reason::NothingToLearn).count(), 2);
}

#[test]
fn a_move_is_a_volley_of_the_size_asked_and_giving_up_is_not_judged() {
    let (mut computer, knowledge) = (Computer::default(), known(Mode::Classic, "E5 hit, E6 miss"));
    for (shots, &level) in (1..).zip(Level::ALL) {
        let habits = Habits::default();
        let request = Request::Move {
            level,
            seed: 1,
            knowledge: knowledge.clone(),
            habits,
            volley_size: shots,
        };
        let squares = computer.volley(level, 1, &knowledge, shots);
        assert_eq!(squares.len(), shots);
        assert_eq!(computer.engine.answer(&request), Reply::Move(Some(Move::Volley(squares))));
    }
    let gave_up = computer.engine.answer(&Request::JudgeMove(knowledge, Move::GiveUp));
    assert_eq!(gave_up, Reply::Judgements(Vec::new()));
}
