use battleship_core::Move;
use battleship_engine::Defence;
use battleship_voyage::{Advice, Attempt, Kind, Stars};

use crate::{attempt, of_kind};

fn defence(attempt: &Attempt) -> Defence {
    attempt.view().dodging.unwrap().defence().clone()
}

fn stars(line: &str) -> Stars {
    attempt(line).outcome().unwrap().stars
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
        assert!(attempt.outcome().unwrap().is_won, "{attempt}");
    }
}

#[test]
fn the_first_is_three_squares_one_destroyer_and_two_shells() {
    let view = attempt("5-1 0:").view();
    assert_eq!(view.knowledge.setup().vital_squares(), 2);
    assert_eq!((view.knowledge.unshot().count(), view.rack.left), (3, 2));
    assert_eq!(stars("5-1 0: shot C4, shot B4, shot D4").to_bits(), 0b011);
    assert_eq!(stars("5-1 0: shot B4, shot C4, shot D4").to_bits(), 0b101);
}

#[test]
fn only_a_miss_costs_a_shell() {
    assert_eq!(attempt("5-1 0: shot C4").view().rack.left, 2);
    assert_eq!(attempt("5-1 0: shot C4, shot B4").view().rack.left, 1);
}

#[test]
fn a_failure_names_the_shot_that_let_the_fleet_go() {
    let mut lost = attempt("5-2 0:");
    while !lost.is_over() {
        lost.play(&Move::shot(defence(&lost).live[0])).unwrap();
    }
    let advice = lost.outcome().unwrap().advice;
    assert!(matches!(advice, Some(Advice::Slip { fired, better }) if fired != better));
    // Version 1 stored the shots that followed, too.
    assert_eq!(attempt(&format!("{lost}, shot {}", defence(&lost).live[0])), lost);
}
