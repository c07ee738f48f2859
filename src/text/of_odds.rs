//! Sentences put together about chances and verdicts.

use battleship_core::{BySide, Knowledge, Move, Setup, Side, Square};
use battleship_engine::{Advice, Grade, Judgement, Reason, WeaponOdds};
pub use battleship_profile::study::hint::percent;
use battleship_profile::study::{hint::Why, review::Contest};

use super::t;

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
    let setup = knowledge.setup();
    let name = |square| super::square(setup.grid(), square);
    Some(match Why::of(knowledge, advice)? {
        Why::Bomb(hits) => t!(why_bomb, hits = mean_hits(hits)),
        Why::Torpedo => t!(why_torpedo).to_owned(),
        Why::Sonar => t!(why_sonar).to_owned(),
        Why::FollowsUp(hit) => t!(why_follows_hit, square = name(hit)),
        Why::Likeliest => t!(why_likeliest, id = super::craft(setup)).to_owned(),
        Why::NearlyLikeliest => t!(why_nearly_likeliest).to_owned(),
        Why::LessLikelyThan(other) => t!(
            why_less_likely,
            other = name(other),
            chance = chance_at(setup, advice, other)?,
            square = name(advice.best?),
        ),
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
    // The chance of finding a ship, and the mean number of hits.
    let odds = |action: &Move, weapon: &Option<WeaponOdds>| match weapon {
        Some(weapon) => Some((weapon.finds, weapon.hits)),
        None => {
            advice.vital.get(setup.grid().index(*action.targets().first()?)).map(|&it| (it, it))
        }
    };
    let (their_chance, their_hits) = odds(&best, &advice.weapon)?;
    let (our_chance, our_hits) = odds(played, &judgement.weapon).unwrap_or_default();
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
            t!(less_likely, best, theirs = percent(their_chance), ours = percent(our_chance))
        }
        Reason::FewerHits => {
            t!(fewer_hits, best, theirs = mean_hits(their_hits), ours = mean_hits(our_hits))
        }
        Reason::SonarWasFree => t!(sonar_was_free, best),
        Reason::KeptTheLoad => t!(kept_the_load, best),
        Reason::SpentTheLoad => t!(spent_the_load, best, chance = percent(their_chance)),
        Reason::LessTelling => t!(less_telling, best),
    })
}

/// `luck` is in parts of [`Advice::CERTAIN`].
pub fn luck(setup: Setup, luck: i32) -> String {
    let amount = luck * 10 / i32::from(Advice::CERTAIN);
    let (id, luck) = (super::craft(setup), tenths(amount.unsigned_abs().into()));
    match amount {
        0 => t!(no_luck).to_owned(),
        1.. => t!(good_luck, id, luck),
        _ => t!(bad_luck, id, luck),
    }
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

/// `hits` is in parts of [`Advice::CERTAIN`].
fn mean_hits(hits: u16) -> String {
    let tenth = u64::from(Advice::CERTAIN) / 10;
    tenths((u64::from(hits) + tenth / 2) / tenth)
}

fn chance_at(setup: Setup, advice: &Advice, square: Square) -> Option<String> {
    advice.vital.get(setup.grid().index(square)).copied().map(percent)
}
