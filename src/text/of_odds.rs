//! Sentences put together about chances and verdicts.

use battleship_core::Mode;
use battleship_engine::{Advice, Reason};

use super::Text;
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

fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

impl Text {
    pub fn fleets_that_fit(&self, count: Option<u64>) -> String {
        count.map_or(self.odds_sampled.to_owned(), |count| (self.fleets_fit)(&grouped(count)))
    }

    /// The engine's choice and its chance, unless the game is won.
    pub fn suggestion(&self, mode: Mode, advice: &Advice) -> Option<String> {
        let phrase = if mode.has_planes() { self.try_nose } else { self.try_ship };
        Some(phrase(advice.best?, &best_chance(mode, advice)?))
    }

    /// What was wrong with the shot at that step, once it has been judged.
    pub fn criticism(&self, analysis: &Analysis, step: usize) -> Option<String> {
        let (mode, judgement) = (analysis.knowledge.mode(), analysis.judgements[step].as_ref()?);
        let (square, best) = (analysis.knowledge.shots()[step].square, judgement.advice.best?);
        Some(match judgement.reason {
            Reason::Sound => self.sound_shot.to_owned(),
            Reason::NothingFits if mode.has_planes() => (self.no_plane_fits)(square),
            Reason::NothingFits => (self.no_ship_fits)(square),
            Reason::NothingToLearn => (self.nothing_to_learn)(square),
            Reason::LeftAHit => (self.left_a_hit)(best),
            Reason::LessLikely => (self.less_likely)(
                best,
                &best_chance(mode, &judgement.advice)?,
                &percent(analysis.chance(step)?),
            ),
            Reason::LessTelling => (self.less_telling)(best),
        })
    }
}

fn best_chance(mode: Mode, advice: &Advice) -> Option<String> {
    advice.vital.get(mode.grid().index(advice.best?)).copied().map(percent)
}
