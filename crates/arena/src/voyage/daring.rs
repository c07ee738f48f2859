//! Ways to go for a mission's dare.

use std::collections::HashSet;

use battleship_core::{Knowledge, Move, Square, SquareSet, Weapon};
use battleship_puzzles::Dodging;
use battleship_voyage::{Attempt, Goal, Stars, View};

use super::sailor::Chances;

/// Whether [`choose`] ever has a move for it. Other dares are left to Admiral's usual play.
pub fn has_policy(dare: Goal) -> bool {
    use Goal::{BombHits, NoWeapon, OneColour, SonarCount, TorpedoHits, WeaponSinks};
    matches!(
        dare,
        OneColour | NoWeapon | SonarCount(_) | TorpedoHits(_) | BombHits(_) | WeaponSinks
    )
}

/// The move that the dare calls for here, if it calls for any.
pub fn choose(dare: Goal, offered: &[Weapon], known: &Knowledge) -> Option<Move> {
    let shot = |may_fire: &dyn Fn(&Square) -> bool| {
        Chances::of(known).likeliest(known.unshot().filter(may_fire)).map(Move::shot)
    };
    let weapon = |weapons: &[Weapon]| Chances::of(known).best_use(weapons);
    match dare {
        Goal::OneColour if !has_wound(known) => shot(&|it| (it.row() + it.column()) % 2 == 0),
        _ if !known.is_loaded() => None,
        Goal::NoWeapon => shot(&|_| true),
        Goal::SonarCount(_) => weapon(&[Weapon::Sonar]),
        Goal::TorpedoHits(_) => weapon(&[Weapon::Torpedo]),
        Goal::BombHits(_) | Goal::WeaponSinks if has_wound(known) => weapon(offered),
        Goal::BombHits(_) | Goal::WeaponSinks => shot(&|_| true),
        _ => None,
    }
}

fn has_wound(known: &Knowledge) -> bool {
    let setup = known.setup();
    let sunk = (0..setup.unit_count()).filter(|&unit| known.is_destroyed(unit));
    known.vital_hits() > sunk.map(|unit| setup.unit(unit).size()).sum()
}

/// The stars that some line of play earns against a dodging fleet, where there is no luck.
pub fn within_reach(start: &Attempt) -> Stars {
    explore(start, &mut HashSet::new())
}

/// Follows each position in only one order of its shots, so it may overlook a star.
fn explore(attempt: &Attempt, seen: &mut HashSet<[SquareSet; 2]>) -> Stars {
    let View { dodging, outcome, .. } = attempt.view();
    let Some(defence) = dodging.as_ref().map(Dodging::defence).filter(|it| it.slip.is_none())
    else {
        return Stars::NONE;
    };
    if let Some(outcome) = outcome {
        return outcome.stars;
    }
    let answered = |struck| {
        let shots = defence.knowledge.shots().iter();
        shots.filter(|shot| shot.answer.struck() == struck).map(|shot| shot.square).collect()
    };
    let mut stars = Stars::NONE;
    if !seen.insert([true, false].map(answered)) {
        return stars;
    }
    for &square in &defence.live {
        let mut next = attempt.clone();
        next.play(&Move::shot(square)).expect("a live square is open");
        stars = stars | explore(&next, seen);
        if stars == Stars::ALL {
            break;
        }
    }
    stars
}

#[cfg(test)]
mod tests {
    use battleship_voyage::{Kind, Mission};

    use super::*;

    #[test]
    fn every_star_of_a_dodging_mission_can_be_earned() {
        for mission in Mission::all().filter(|mission| mission.kind() == Kind::Dodging) {
            assert_eq!(within_reach(&Attempt::new(mission, 0).unwrap()), Stars::ALL, "{mission}");
        }
    }
}
