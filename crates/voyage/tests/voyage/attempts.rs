use battleship_core::{Move, ShotError};
use battleship_voyage::{Advice, Attempt, AttemptError, Kind, Mission, Stars};

use crate::{attempt, fleet, lighthouses::answer, outcome};

/// A saved try is only a seed and its moves, so a released line of the samples must never change.
#[test]
fn a_seed_deals_what_it_always_has() {
    let sample = |attempt: Attempt| {
        let (fleet, given): (_, String) = match attempt.work() {
            Some(work) => {
                let wounds = work.sheet.puzzle().givens().iter();
                (answer(&attempt), wounds.map(|(at, _)| format!(", {at} hit")).collect())
            }
            None => {
                let start = attempt.view().knowledge;
                (fleet(&attempt), start.shots().iter().map(|shot| format!(", {shot}")).collect())
            }
        };
        let places: Vec<_> = fleet.units().map(|(_, at)| at.to_string()).collect();
        format!("{} {}: {}{given}", attempt.mission(), attempt.seed(), places.join(", "))
    };
    let saved = |mission| [1, u32::MAX].map(|seed| format!("{mission} {seed}:").parse::<Attempt>());
    let tries = Mission::all().flat_map(saved);
    let dealt: Vec<_> =
        tries.flatten().filter(|it| it.view().dodging.is_none()).map(sample).collect();
    let frozen = include_str!("samples.txt").lines().map(parts);
    assert!(
        dealt.iter().map(|it| parts(it)).eq(frozen),
        "the seeds now deal:\n{}",
        dealt.join("\n")
    );
}

/// A Lighthouse's answer does not tell alike ships apart, so their order is left out.
fn parts(line: &str) -> Vec<&str> {
    let mut parts: Vec<_> = line.split([':', ',']).collect();
    if Mission::find(&line[..3]).unwrap().kind() == Kind::Lighthouse {
        parts.sort_unstable();
    }
    parts
}

#[test]
fn only_a_plain_miss_costs_a_shell() {
    let spent = |line| {
        let rack = attempt(line).view().rack;
        rack.size - rack.left
    };
    assert_eq!(spent("1-1 1: shot A5"), 0);
    assert_eq!(spent("1-1 1: shot A5, shot B5"), 1);
    assert_eq!(spent("2-2 1: torpedo A7 right"), 0);
}

#[test]
fn the_shells_that_load_a_weapon_are_gold() {
    let gold = |line| {
        let rack = attempt(line).view().rack;
        Vec::from_iter((0..rack.size).filter(|&nth| rack.is_gold(nth)))
    };
    assert_eq!(gold("1-1 1:"), [0; 0]);
    assert_eq!(gold("1-2 1:"), [2, 5, 8, 11, 14]);
    assert_eq!(gold("1-2 1: shot A1, shot A2"), [0, 3, 6, 9, 12]);
    assert_eq!(gold("1-4 1:"), [2, 5, 8], "the last shell ends the try instead");
}

#[test]
fn a_refused_move_changes_nothing() {
    let mut loaded = attempt("1-5 1:");
    for (action, error) in [
        ("bomb C3", ShotError::NotArmed),
        ("shot C3 C4", ShotError::VolleySize(1)),
        ("give up", ShotError::VolleySize(1)),
        ("shot A1", ShotError::Island("A1".parse().unwrap())),
        ("shot C1", ShotError::Repeated("C1".parse().unwrap())),
    ] {
        assert_eq!(loaded.play(&action.parse().unwrap()), Err(error));
    }
    assert_eq!(loaded, attempt("1-5 1:"));
}

#[test]
fn an_empty_rack_ends_the_try() {
    let line = "4-1 1: shot A1, shot A2, shot A3, shot A4";
    let failure = outcome(line);
    assert_eq!((failure.is_won, failure.stars), (false, Stars::NONE));
    assert_eq!(attempt(line).play(&Move::shot("D4".parse().unwrap())), Err(ShotError::GameOver));
}

#[test]
fn a_failure_is_told_its_plainest_fault() {
    let advice = |start: &str, squares: &str| {
        let shots: Vec<_> = squares.split(' ').map(|square| format!("shot {square}")).collect();
        outcome(&format!("{start}: {}", shots.join(", "))).advice.unwrap()
    };
    let square = |name: &str| name.parse().unwrap();
    assert_eq!(advice("4-1 1", "A1 A2 A3 A4"), Advice::LeftAHit(square("E5")));
    assert_eq!(advice("4-2 1", "A8 H1 B1 A2"), Advice::NothingFits(square("A8")));
    assert_eq!(advice("2-2 1", "A1 C1 E1 A7 C7 E7 G7 B5"), Advice::HeldWeapon);
    let roomier = advice("2-1 1", "B1 G1 G3 G5 B7 B3 B5 E6");
    assert!(matches!(roomier, Advice::Likelier { fired, .. } if fired == square("B1")));
}

#[test]
fn a_try_is_one_line() {
    for line in ["1-1 7:", "1-5 1: sonar C4, shot C4", "2-2 1: torpedo A3 right"] {
        assert_eq!(attempt(line).to_string(), line);
    }
    for line in ["", "1-1", "1-1:", "1-1 -1:", "9-9 1:", "1-6 1:"] {
        assert_eq!(line.parse::<Attempt>(), Err(AttemptError::Heading), "{line}");
    }
    for line in ["1-1 1: hint", "1-1 1: shot A1, shot A1", "1-1 1: dance", "5-1 1: shot Z9"] {
        assert!(line.parse::<Attempt>().is_err(), "{line}");
    }
}
