//! The sums over one side's judged shots.

mod contest;
mod quiz;

use std::{cmp::Reverse, ops::Range, slice};

use battleship_core::{Battle, Knowledge, Side, Square};
use battleship_engine::{Advice, Grade, Judgement, Reply, Request};

pub use contest::Contest;
pub use quiz::Quiz;

/// How many costly shots are picked out.
const COSTLIEST: usize = 3;

/// One side's shots, judged in whatever order the worker gets to them.
#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    pub knowledge: Knowledge,
    pub judgements: Vec<Option<Judgement>>,
    volleys: Vec<Range<usize>>,
}

impl Analysis {
    /// `None` for a side that nobody played.
    pub fn of(battle: &Battle, shooter: Side) -> Option<Self> {
        let knowledge = battle.knowledge(shooter)?.clone();
        let own = battle.volleys().iter().filter(|volley| volley.shooter == shooter);
        let volleys = own.map(|volley| volley.shots.clone()).collect();
        Some(Self { judgements: vec![None; knowledge.shots().len()], knowledge, volleys })
    }

    /// The steps that were fired together with that one.
    pub fn volley(&self, step: usize) -> Range<usize> {
        self.volleys.iter().find(|volley| volley.contains(&step)).cloned().unwrap_or(step..step)
    }

    /// What was known when that step was called.
    pub fn before(&self, step: usize) -> Knowledge {
        self.knowledge.after(self.volley(step).start)
    }

    pub fn question(&self, step: usize) -> Option<Request> {
        Some(self.question_with(step, self.knowledge.shots().get(step)?.square))
    }

    /// The question about that step, had it been fired at this square.
    fn question_with(&self, step: usize, square: Square) -> Request {
        let called =
            |at: usize| if at == step { square } else { self.knowledge.shots()[at].square };
        match self.volley(step) {
            volley if volley.len() == 1 => Request::Judge(self.before(step), square),
            volley => Request::JudgeVolley(self.before(step), volley.map(called).collect()),
        }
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

    /// The chance that the shot taken at that step had, in parts of [`Advice::CERTAIN`].
    pub fn chance(&self, step: usize) -> Option<u16> {
        let index = self.knowledge.setup().grid().index(self.knowledge.shots().get(step)?.square);
        self.judgements[step].as_ref()?.advice.vital.get(index).copied()
    }

    /// After each shot, vital hits made less vital hits expected, in parts of [`Advice::CERTAIN`].
    pub fn luck(&self) -> Vec<i32> {
        let shots = self.knowledge.shots().iter().enumerate();
        let surprises = shots.map_while(|(step, shot)| {
            let vital = self.knowledge.setup().is_vital(shot.answer);
            Some(i32::from(vital) * i32::from(Advice::CERTAIN) - i32::from(self.chance(step)?))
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

    /// The step of the highest score, unless that is also the costliest. Of equals it prefers one
    /// that struck home, and then the one that did so against the longest odds.
    pub fn best(&self) -> Option<usize> {
        let rank = |&(step, judgement): &(usize, &Judgement)| {
            let is_vital = self.knowledge.setup().is_vital(self.knowledge.shots()[step].answer);
            (Reverse(judgement.score), !is_vital, self.chance(step).filter(|_| is_vital))
        };
        let (best, _) = self.judged().min_by_key(rank)?;
        (self.costliest().first() != Some(&best)).then_some(best)
    }
}

fn verdicts(reply: &Reply) -> &[Judgement] {
    match reply {
        Reply::Judgement(one) => slice::from_ref(one),
        Reply::Judgements(several) => several,
        _ => &[],
    }
}
