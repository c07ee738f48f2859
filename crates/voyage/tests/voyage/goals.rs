//! The fleets of these tries are in `samples.txt`.

use battleship_core::{Fleet, Game, Move, Side};
use battleship_voyage::{Goal, Kind, Sea, Stars};

use crate::{attempt, fleet, of_kind};

/// Plays the line, then hits every vital square that is left, the largest unit first.
fn earns(line: &str, goal: Goal) -> bool {
    let mut attempt = attempt(line);
    for square in fleet(&attempt).squares() {
        if attempt.clone().play(&Move::shot(square)).is_ok() {
            attempt.play(&Move::shot(square)).unwrap();
        }
    }
    let star = attempt.mission().goals().iter().position(|&own| own == goal).unwrap();
    let stars = attempt.view().outcome.unwrap().stars;
    assert!(stars.has(0));
    stars.has(star)
}

#[test]
fn each_goal_tells_two_wins_apart() {
    for (goal, met, unmet) in [
        (Goal::LargestFirst, "2-1 1: shot F5", "2-1 1: shot F5, shot F6, shot F7"),
        (Goal::Spare(3), "4-1 1: shot A1", "4-1 1: shot A1, shot A2"),
        (Goal::FewWounds(1), "4-1 1: shot D5", "4-1 1: shot D5, shot C5"),
        (Goal::NoWaste, "1-5 1: sonar B3, shot F4", "1-5 1: sonar B3, shot B3"),
        (Goal::FollowUp, "1-4 1: shot D6, shot C6", "1-4 1: shot D6, shot A1"),
        (
            Goal::OneColour,
            "1-3 1: shot B2, shot A2, shot C1, shot C2, shot E3",
            "1-3 1: shot B2, shot A2, shot C2, shot C1, shot E3",
        ),
        (
            Goal::SonarCount(2),
            "1-2 1: shot A1, shot A2, shot A3, sonar E3",
            "1-2 1: shot A1, shot A2, shot A3, sonar E1",
        ),
        (
            Goal::TorpedoHits(2),
            "2-2 1: torpedo A3 right, shot A7, shot B7, shot C7, torpedo A1 right",
            "2-2 1: torpedo A3 right, shot A7, shot B7, shot C7, torpedo A7 right",
        ),
        (Goal::BombHits(2), "3-2 1: bomb F5", "3-2 1: bomb F4"),
        (
            Goal::WeaponSinks,
            "2-4 1: shot H8, shot H7, shot H6, shot A2, torpedo A1 down",
            "2-4 1: shot H8, shot H7, shot H6, torpedo A1 down",
        ),
        (Goal::NoWeapon, "2-5 1:", "2-5 1: shot H8, shot H7, shot H6, sonar A1"),
    ] {
        assert!(earns(met, goal), "{goal:?}: {met}");
        assert!(!earns(unmet, goal), "{goal:?}: {unmet}");
    }
}

#[test]
fn no_star_of_a_hunt_hangs_on_a_first_shot_or_a_run_of_hits() {
    for mission in of_kind(Kind::Hunt) {
        let is_luck = |goal| matches!(goal, Goal::OpenWithHit | Goal::Streak(_));
        assert!(!mission.goals().into_iter().any(is_luck), "{mission}");
    }
}

#[test]
fn a_duel_earns_stars_for_winning_its_margin_and_taking_no_hint() {
    let duel = Sea::Harbour.duel();
    let fleet = fleet_of_the_harbour_duel();
    let stars = |hosts_hits, hinted| {
        let mut game = Game::new(duel.rules(), [fleet.clone(), fleet.clone()], Side::One).unwrap();
        let water = duel.rules().setup().grid().squares().filter(|&it| it.row() == 5);
        let mut replies = fleet.squares().take(hosts_hits).chain(water);
        for square in fleet.squares() {
            assert_eq!(duel.duel_stars(game.battle(), hinted), Stars::NONE);
            game.play(Side::One, &Move::shot(square)).unwrap();
            if game.outcome().is_none() {
                game.play(Side::Two, &Move::shot(replies.next().unwrap())).unwrap();
            }
        }
        duel.duel_stars(game.battle(), hinted).to_bits()
    };
    assert_eq!([stars(4, false), stars(5, false), stars(4, true)], [0b111, 0b101, 0b011]);
}

fn fleet_of_the_harbour_duel() -> Fleet {
    let places = ["A2 left", "A3 left", "A4 left"].map(|at| at.parse().unwrap());
    Fleet::placed(Sea::Harbour.duel().rules().setup(), &places).unwrap()
}

#[test]
fn stars_add_up_over_tries() {
    let [one, other] = [0b011, 0b101].map(|bits| Stars::from_bits(bits).unwrap());
    assert_eq!((one.count(), one.has(1), one.has(2), one.has(8)), (2, true, false, false));
    assert_eq!(one | other, Stars::ALL);
    assert_eq!(Stars::from_bits(8), None);
}
