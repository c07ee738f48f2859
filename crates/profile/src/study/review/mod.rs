//! The sums over one side's judged shots.

mod contest;
mod quiz;

use std::{cmp::Reverse, ops::Range};

use battleship_core::{AnsweredMove, Battle, Knowledge, Move, Side, Square};
use battleship_engine::{Advice, Grade, Judgement, Reason, Reply, Request};

use crate::game::tally::Tally;
pub use contest::Contest;
pub use quiz::{Outcome, Quiz};

/// How many costly shots are picked out.
const COSTLIEST: usize = 3;
/// A hit is called lucky only at a chance below this.
const LONG_ODDS: u16 = Advice::CERTAIN / 4;

/// One side's shots, judged in whatever order the worker gets to them.
#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    pub knowledge: Knowledge,
    /// Each is a shot, even if it was part of a volley, or a use of a weapon.
    pub steps: Vec<AnsweredMove>,
    pub judgements: Vec<Option<Judgement>>,
    /// Each move as it was called, with its steps. A volley that won has none after its last hit.
    calls: Vec<(Move, Range<usize>)>,
}

impl Analysis {
    /// `None` for a side that nobody played.
    pub fn of(battle: &Battle, shooter: Side) -> Option<Self> {
        let knowledge = battle.knowledge(shooter)?.clone();
        let (steps, mut calls, mut start) = (knowledge.moves(), Vec::new(), 0);
        for played in battle.moves().iter().filter(|played| played.side == shooter) {
            let count = if played.action.weapon().is_some() { 1 } else { played.reports.len() };
            calls.push((played.action.clone(), start..start + count));
            start += count;
        }
        Some(Self { judgements: vec![None; steps.len()], knowledge, steps, calls })
    }

    /// The square of a step that is a plain shot.
    pub fn square(&self, step: usize) -> Option<Square> {
        let action = &self.steps.get(step)?.action;
        action.targets().first().copied().filter(|_| action.weapon().is_none())
    }

    /// The number of the step's turn, from one. A sonar is part of the turn in which it is used.
    pub fn turn(&self, step: usize) -> usize {
        Tally::turn_of_move(&self.knowledge, step)
    }

    /// The number of the last step's turn.
    pub fn last_turn(&self) -> usize {
        self.steps.len().checked_sub(1).map_or(0, |step| self.turn(step))
    }

    pub fn vital_hits(&self, step: usize) -> i32 {
        let shots = self.steps[step].reports.iter().filter_map(|report| report.shot());
        shots.filter(|shot| self.knowledge.setup().is_vital(shot.answer)).count() as i32
    }

    /// The steps that were fired together with that one.
    pub fn volley(&self, step: usize) -> Range<usize> {
        self.call(step).map_or(step..step, |(_, steps)| steps.clone())
    }

    fn call(&self, step: usize) -> Option<&(Move, Range<usize>)> {
        self.calls.iter().find(|(_, steps)| steps.contains(&step))
    }

    /// The squares that were called together with that step's.
    fn called(&self, step: usize) -> &[Square] {
        self.call(step).map_or(&[], |(action, _)| action.targets())
    }

    /// What was known when that step was called.
    pub fn before(&self, step: usize) -> Knowledge {
        self.knowledge.after_moves(self.volley(step).start)
    }

    pub fn question(&self, step: usize) -> Option<Request> {
        Some(Request::JudgeMove(self.before(step), self.call(step)?.0.clone()))
    }

    /// The question about that shot, had it been fired at this square.
    fn question_with(&self, step: usize, square: Square) -> Request {
        let mut called = self.called(step).to_vec();
        called[step - self.volley(step).start] = square;
        Request::JudgeMove(self.before(step), Move::Volley(called))
    }

    /// Takes the reply to [`Analysis::question`].
    pub fn take_reply(&mut self, step: usize, reply: &Reply) {
        for (step, verdict) in self.volley(step).zip(verdicts(reply)) {
            self.judgements[step] = Some(verdict.clone());
        }
    }

    pub fn judged(&self) -> impl Iterator<Item = (usize, &Judgement)> {
        self.judgements.iter().enumerate().filter_map(|(step, it)| Some((step, it.as_ref()?)))
    }

    pub fn first_unjudged(&self) -> Option<usize> {
        self.judgements.iter().position(Option::is_none)
    }

    /// The mean score so far, out of 100.
    pub fn accuracy(&self) -> Option<usize> {
        let count = self.judged().count();
        let sum: usize = self.judged().map(|(_, it)| usize::from(it.score)).sum();
        (sum + count / 2).checked_div(count)
    }

    /// The chance that the step would find something vital, in parts of [`Advice::CERTAIN`].
    pub fn chance(&self, step: usize) -> Option<u16> {
        match &self.judgements.get(step)?.as_ref()?.weapon {
            Some(weapon) => Some(weapon.finds),
            None => self.chance_at(step, self.square(step)?),
        }
    }

    /// The chance that a shot there would have had in its place.
    fn chance_at(&self, step: usize, square: Square) -> Option<u16> {
        let vital = &self.judgements.get(step)?.as_ref()?.advice.vital;
        vital.get(self.knowledge.setup().grid().index(square)).copied()
    }

    /// The vital hits that the step could expect, in the same parts.
    fn expected_hits(&self, step: usize) -> Option<u16> {
        let weapon = self.judgements.get(step)?.as_ref()?.weapon.as_ref();
        weapon.map(|it| it.hits).or_else(|| self.chance(step))
    }

    /// Whether it struck home against long odds.
    pub fn is_lucky(&self, step: usize) -> bool {
        self.vital_hits(step) > 0 && self.chance(step).is_some_and(|chance| chance < LONG_ODDS)
    }

    /// After each step, vital hits made less vital hits expected, in parts of [`Advice::CERTAIN`].
    pub fn luck(&self) -> Vec<i32> {
        let surprises = (0..self.steps.len()).map_while(|step| {
            Some(
                self.vital_hits(step) * i32::from(Advice::CERTAIN)
                    - i32::from(self.expected_hits(step)?),
            )
        });
        surprises
            .scan(0, |sum, surprise| {
                *sum += surprise;
                Some(*sum)
            })
            .collect()
    }

    /// The steps of the three lowest scores, leaving out shots that counted as best. Of equals it
    /// prefers one that missed another square, since one oversight is often repeated.
    pub fn costliest(&self) -> Vec<usize> {
        let mut flawed: Vec<_> = self.judged().filter(|(_, it)| it.grade != Grade::Best).collect();
        let (mut steps, mut missed) = (Vec::new(), Vec::new());
        while steps.len() < COSTLIEST {
            let rank =
                |&nth: &usize| (flawed[nth].1.score, missed.contains(&flawed[nth].1.advice.best));
            let Some(worst) = (0..flawed.len()).min_by_key(rank) else { break };
            let (step, judgement) = flawed.remove(worst);
            steps.push(step);
            missed.push(judgement.advice.best);
        }
        steps
    }

    /// For each kind of real fault, the costliest shot that another shot would have bettered.
    fn lessons(&self) -> Vec<usize> {
        let is_plain = |it: &Judgement| it.weapon.is_none() && it.advice.weapon.is_none();
        let mut flawed: Vec<_> =
            self.judged().filter(|(_, it)| is_real_fault(it) && is_plain(it)).collect();
        flawed.sort_by_key(|(_, it)| it.score);
        let mut lessons: Vec<(usize, &Judgement)> = Vec::new();
        for (step, new) in flawed {
            let is_alike =
                |old: &Judgement| old.reason == new.reason || old.advice.best == new.advice.best;
            if !lessons.iter().any(|(_, old)| is_alike(old)) {
                lessons.push((step, new));
            }
        }
        lessons.into_iter().take(COSTLIEST).map(|(step, _)| step).collect()
    }

    /// The step of the highest score, unless that is also the costliest. Of equals it prefers one
    /// that struck home, and then the one that did so against the longest odds.
    pub fn best(&self) -> Option<usize> {
        let rank = |&(step, judgement): &(usize, &Judgement)| {
            let is_vital = self.vital_hits(step) > 0;
            (Reverse(judgement.score), !is_vital, self.chance(step).filter(|_| is_vital))
        };
        let (best, _) = self.judged().min_by_key(rank)?;
        (self.costliest().first() != Some(&best)).then_some(best)
    }
}

/// A shot that was about as likely as the best looks no worse, so it has to have lost a great deal.
fn is_real_fault(judgement: &Judgement) -> bool {
    let is_plain_to_see = judgement.reason != Reason::LessTelling;
    judgement.grade >= if is_plain_to_see { Grade::Inaccuracy } else { Grade::Mistake }
}

fn verdicts(reply: &Reply) -> &[Judgement] {
    match reply {
        Reply::Judgements(several) => several,
        _ => &[],
    }
}
