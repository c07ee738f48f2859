//! Sentences put together about chances and verdicts.

use std::cmp::Reverse;

use battleship_core::{Answer, BySide, Knowledge, Move, Setup, Side, Square};
use battleship_engine::{Advice, Grade, Judgement, Reason, WeaponOdds};
use battleship_profile::study::review::Contest;

use super::t;

/// Only what is impossible reads 0%, and only what is certain 100%.
pub fn percent(chance: u16) -> String {
    match chance {
        0 => "0%".to_owned(),
        1..50 => "<1%".to_owned(),
        Advice::CERTAIN.. => "100%".to_owned(),
        _ => format!("{}%", ((chance + 50) / 100).min(99)),
    }
}

pub fn tenths(tenths: u64) -> String {
    t!(decimal, whole = tenths / 10, tenth = tenths % 10)
}

pub fn fleets_that_fit(count: Option<u64>) -> String {
    count.map_or(t!(odds_sampled).to_owned(), |count| t!(fleets_fit, count))
}

/// The engine's choice and its chance, unless the game is won.
pub fn suggestion(setup: Setup, advice: &Advice) -> Option<String> {
    if let Some(weapon) = &advice.weapon {
        let action = super::action(setup.grid(), &weapon.action);
        return Some(t!(try_weapon, action, chance = percent(weapon.finds)));
    }
    let square = advice.best?;
    let chance = chance_at(setup, advice, square)?;
    let square = super::square(setup.grid(), square);
    Some(if setup.has_planes() {
        t!(try_nose, square, chance)
    } else {
        t!(try_ship, square, chance)
    })
}

/// Why the engine chose as it did.
pub fn reason(knowledge: &Knowledge, advice: &Advice) -> Option<String> {
    let (setup, best) = (knowledge.setup(), advice.best?);
    let grid = setup.grid();
    let chance = |square| advice.vital[grid.index(square)];
    let likeliest = grid.squares().min_by_key(|&it| Reverse(chance(it)))?;
    let wrecks = knowledge.wrecks();
    let is_open_hit = |&square: &Square| {
        knowledge.answer_at(square).is_some_and(Answer::wounded)
            && !wrecks.iter().any(|&(unit, at)| unit.covers(at, square))
    };
    Some(match grid.neighbours(best).find(is_open_hit) {
        _ if let Some(it) = &advice.weapon => {
            t!(why_weapon, id = it.action.weapon()?.id()).to_owned()
        }
        _ if percent(chance(likeliest)) != percent(chance(best)) => t!(
            why_less_likely,
            other = super::square(grid, likeliest),
            chance = percent(chance(likeliest)),
            square = super::square(grid, best),
        ),
        Some(hit) if !setup.has_planes() => t!(why_follows_hit, square = super::square(grid, hit)),
        _ => t!(why_likeliest, id = super::craft(setup)).to_owned(),
    })
}

pub fn grade(grade: Grade) -> &'static str {
    match grade {
        Grade::Best => t!(grade_best),
        Grade::Good => t!(grade_good),
        Grade::Inaccuracy => t!(grade_inaccuracy),
        Grade::Mistake => t!(grade_mistake),
    }
}

/// What was wrong with that move.
pub fn criticism(setup: Setup, played: &Move, judgement: &Judgement) -> Option<String> {
    let (advice, best) = (&judgement.advice, judgement.advice.best_move()?);
    let chance = |action: &Move, weapon: &Option<WeaponOdds>| match weapon {
        Some(weapon) => Some(percent(weapon.finds)),
        None => chance_at(setup, advice, *action.targets().first()?),
    };
    let chances = chance(&best, &advice.weapon).zip(chance(played, &judgement.weapon));
    let [square, best] = [played, &best].map(|it| super::action(setup.grid(), it));
    Some(match judgement.reason {
        Reason::Sound => t!(sound_shot).to_owned(),
        Reason::NothingFits | Reason::NothingToLearn if played.weapon().is_some() => {
            t!(weapon_wasted).to_owned()
        }
        Reason::NothingFits if setup.has_planes() => t!(no_plane_fits, square),
        Reason::NothingFits => t!(no_ship_fits, square),
        Reason::NothingToLearn => t!(nothing_to_learn, square),
        Reason::LeftAHit => t!(left_a_hit, best),
        Reason::LessLikely => {
            let (theirs, ours) = chances?;
            t!(less_likely, best, theirs, ours)
        }
        Reason::LessTelling => t!(less_telling, best),
    })
}

/// `luck` is in parts of [`Advice::CERTAIN`].
pub fn luck(setup: Setup, luck: i32) -> String {
    let amount = luck * 10 / i32::from(Advice::CERTAIN);
    let sign = if amount < 0 { '−' } else { '+' };
    let luck = format!("{sign}{}", tenths(amount.unsigned_abs().into()));
    if setup.has_planes() { t!(luck_in_noses, luck) } else { t!(luck_in_hits, luck) }
}

/// A line about aim and a line about luck. `you` is the side that the reader played alone.
pub fn contest(
    setup: Setup,
    contest: Contest,
    names: &BySide<String>,
    you: Option<Side>,
) -> Vec<String> {
    match contest {
        Contest::NoShots => vec![t!(no_shots_yet).to_owned()],
        Contest::Alone { accuracy, luck: amount } => {
            vec![t!(aim_score, score = accuracy), luck(setup, amount)]
        }
        Contest::Between { aimed_better, luckier } => vec![
            match aimed_better {
                None => t!(aimed_alike).to_owned(),
                side if side == you => t!(you_aimed_better).to_owned(),
                Some(side) => t!(aimed_better, name = names[side]),
            },
            match luckier {
                None => t!(luck_was_even).to_owned(),
                side if side == you => t!(you_were_luckier).to_owned(),
                Some(side) => t!(was_luckier, name = names[side]),
            },
        ],
    }
}

fn chance_at(setup: Setup, advice: &Advice, square: Square) -> Option<String> {
    advice.vital.get(setup.grid().index(square)).copied().map(percent)
}
