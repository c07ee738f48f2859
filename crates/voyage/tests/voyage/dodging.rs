use battleship_core::{Move, ShotError};
use battleship_engine::{Defence, Engine, Reply};
use battleship_voyage::{Advice, Attempt, Kind, Stars};

use crate::{attempt, of_kind};

fn defence(attempt: &Attempt) -> Defence {
    match Engine::new().answer(&attempt.question().unwrap()) {
        Reply::Defence(Some(defence)) => defence,
        reply => panic!("`{attempt}` got {reply:?}"),
    }
}

fn stars(line: &str) -> Stars {
    let attempt = attempt(line);
    attempt.view(Some(&defence(&attempt))).outcome.unwrap().stars
}

/// The engine gives the worst answer to each shot, so one line that wins is a proof.
#[test]
fn each_can_be_won_with_its_shells() {
    for mission in of_kind(Kind::Dodging) {
        let mut attempt = Attempt::new(mission, 0).unwrap();
        while let Some(&guess) = defence(&attempt).live.first() {
            let mut guessed = attempt.clone();
            guessed.play(&Move::shot(guess)).unwrap();
            let square = defence(&guessed).slip.map_or(guess, |slip| slip.better);
            attempt.play(&Move::shot(square)).unwrap();
        }
        assert!(attempt.view(Some(&defence(&attempt))).outcome.unwrap().is_won, "{attempt}");
    }
}

#[test]
fn the_first_is_three_squares_one_destroyer_and_three_shells() {
    let first = Attempt::new(of_kind(Kind::Dodging).next().unwrap(), 0).unwrap();
    let view = first.view(None);
    assert_eq!(view.knowledge.setup().vital_squares(), 2);
    assert_eq!((view.knowledge.unshot().count(), view.rack.left), (3, 3));
    assert_eq!(stars("5-1 0: shot C4, shot B4, shot D4").to_bits(), 0b011);
    assert_eq!(stars("5-1 0: shot B4, shot C4, shot D4").to_bits(), 0b101);
}

#[test]
fn a_view_waits_for_its_own_answers() {
    let (one, two) = (attempt("5-1 0: shot C4"), attempt("5-1 0: shot C4, shot B4"));
    let seen = |attempt: &Attempt, of: &Attempt| {
        let view = attempt.view(Some(&defence(of)));
        (view.own_moves, view.rack.left, view.is_waiting)
    };
    assert_eq!(seen(&two, &two), (2, 1, false));
    assert_eq!(seen(&two, &one), (1, 2, true));
    assert_eq!(seen(&one, &two), (0, 3, true));
    assert_eq!(seen(&attempt("5-2 0:"), &one).0, 0);
    let again = "C4".parse().unwrap();
    assert_eq!(one.check(&Move::shot(again)), Err(ShotError::Repeated(again)));
}

#[test]
fn a_failure_names_the_shot_that_let_the_fleet_go() {
    let mut attempt = attempt("5-2 0:");
    let outcome = loop {
        let defence = defence(&attempt);
        match attempt.view(Some(&defence)).outcome {
            Some(outcome) => break outcome,
            None => attempt.play(&Move::shot(defence.live[0])).unwrap(),
        }
    };
    assert!(matches!(outcome.advice, Some(Advice::Slip { fired, better }) if fired != better));
}
