//! Sentences put together about chances and verdicts.

use battleship_core::Setup;
use battleship_engine::{Advice, Grade, Reason};

use super::t;
use crate::model::review::Analysis;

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
    format!("{}.{}", tenths / 10, tenths % 10)
}

pub fn fleets_that_fit(count: Option<u64>) -> String {
    count.map_or(t!(odds_sampled).to_owned(), |count| t!(fleets_fit, count))
}

/// The engine's choice and its chance, unless the game is won.
pub fn suggestion(setup: Setup, advice: &Advice) -> Option<String> {
    let (square, chance) = (advice.best?, best_chance(setup, advice)?);
    Some(if setup.has_planes() {
        t!(try_nose, square, chance)
    } else {
        t!(try_ship, square, chance)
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

/// What was wrong with the shot at that step, once it has been judged.
pub fn criticism(analysis: &Analysis, step: usize) -> Option<String> {
    let (setup, judgement) = (analysis.knowledge.setup(), analysis.judgements[step].as_ref()?);
    let (square, best) = (analysis.knowledge.shots()[step].square, judgement.advice.best?);
    Some(match judgement.reason {
        Reason::Sound => t!(sound_shot).to_owned(),
        Reason::NothingFits if setup.has_planes() => t!(no_plane_fits, square),
        Reason::NothingFits => t!(no_ship_fits, square),
        Reason::NothingToLearn => t!(nothing_to_learn, square),
        Reason::LeftAHit => t!(left_a_hit, best),
        Reason::LessLikely => {
            let (theirs, ours) =
                (best_chance(setup, &judgement.advice)?, percent(analysis.chance(step)?));
            t!(less_likely, best, theirs, ours)
        }
        Reason::LessTelling => t!(less_telling, best),
    })
}

fn best_chance(setup: Setup, advice: &Advice) -> Option<String> {
    advice.vital.get(setup.grid().index(advice.best?)).copied().map(percent)
}
