//! The Voyage in words.

use battleship_core::Grid;
use battleship_profile::progress::{stars::MOST_STARS, voyage::Voyage};
use battleship_puzzles::Dodging;
use battleship_voyage::{Advice, Goal, Mission};

use super::{dotted, square, squares, t};

pub fn mission(mission: Mission) -> String {
    t!(mission_title, number = mission.number(), name = t!(mission_name, id = mission))
}

pub fn goal(goal: Goal) -> String {
    match goal {
        Goal::Win => t!(goal_win).to_owned(),
        Goal::Spare(count) => t!(goal_spare, count),
        Goal::Streak(number) => t!(goal_streak, number),
        Goal::OpenWithHit => t!(goal_open_with_hit).to_owned(),
        Goal::NoWaste => t!(goal_no_waste).to_owned(),
        Goal::FollowUp => t!(goal_follow_up).to_owned(),
        Goal::OneColour => t!(goal_one_colour).to_owned(),
        Goal::SmallestFirst => t!(goal_smallest_first).to_owned(),
        Goal::LargestFirst => t!(goal_largest_first).to_owned(),
        Goal::NoWeapon => t!(goal_no_weapon).to_owned(),
        Goal::SonarCount(number) => t!(goal_sonar_count, number),
        Goal::TorpedoHits(number) => t!(goal_torpedo_hits, number),
        Goal::BombHits(number) => t!(goal_bomb_hits, number),
        Goal::WeaponSinks => t!(goal_weapon_sinks).to_owned(),
        Goal::FewWounds(number) => t!(goal_few_wounds, number),
        Goal::NoHints => t!(goal_no_hints).to_owned(),
        Goal::Margin(number) => t!(goal_margin, number),
        Goal::NoLoss => t!(goal_no_loss).to_owned(),
        Goal::MarkLargestFirst => t!(goal_mark_largest_first).to_owned(),
        Goal::FewSteps(number) => t!(goal_few_steps, number),
        Goal::LittleWater(number) => t!(goal_little_water, number),
        Goal::NoTakeback => t!(goal_no_takeback).to_owned(),
    }
}

/// One thing that would have helped.
pub fn advice(grid: Grid, advice: &Advice) -> String {
    let name = |at| square(grid, at);
    match *advice {
        Advice::NothingFits(at) => t!(advice_nothing_fits, square = name(at)),
        Advice::LeftAHit(at) => t!(advice_left_a_hit, square = name(at)),
        Advice::HeldWeapon => t!(advice_held_weapon).to_owned(),
        Advice::Likelier { fired, better } => {
            t!(advice_likelier, square = name(fired), better = name(better))
        }
        Advice::CrossClues => t!(advice_cross_clues).to_owned(),
        Advice::Unlucky => t!(advice_unlucky).to_owned(),
        Advice::Slip { fired, better } => {
            t!(advice_slip, square = name(fired), better = name(better))
        }
    }
}

pub fn voyage_stars(voyage: &Voyage) -> String {
    t!(stars, count = voyage.stars(), all = Mission::COUNT * usize::from(MOST_STARS))
}

/// Where the player has got to.
pub fn voyage_progress(voyage: &Voyage) -> String {
    let (next, stars) = (voyage.furthest(), || voyage_stars(voyage));
    match voyage.stars() {
        0 => t!(about_voyage).to_owned(),
        _ if voyage.is_complete() => dotted(&[t!(voyage_complete), &stars()]),
        _ => dotted(&[
            t!(sea, id = next.sea().id()),
            &t!(mission_number, number = next.number()),
            &stars(),
        ]),
    }
}

/// Where a fleet that dodges could still lie.
pub fn possible_squares(game: &Dodging) -> String {
    let possible: Vec<_> = game.possible().iter().collect();
    t!(labelled, label = t!(possible), value = squares(game.knowledge().setup().grid(), &possible))
}
