//! The sums over one side's judged shots.

use battleship_core::Knowledge;
use battleship_engine::{Advice, Grade, Judgement, Request};

/// One side's shots, judged in whatever order the worker gets to them.
#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    pub knowledge: Knowledge,
    pub judgements: Vec<Option<Judgement>>,
}

impl Analysis {
    pub fn new(knowledge: Knowledge) -> Self {
        Self { judgements: vec![None; knowledge.shots().len()], knowledge }
    }

    pub fn question(&self, step: usize) -> Option<Request> {
        Some(Request::Judge(self.knowledge.after(step), self.knowledge.shots().get(step)?.square))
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

    /// The steps of the three lowest scores, leaving out shots that counted as best.
    pub fn costliest(&self) -> Vec<usize> {
        let mut flawed: Vec<_> = self.judged().filter(|(_, it)| it.grade != Grade::Best).collect();
        flawed.sort_by_key(|(_, it)| it.score);
        flawed.into_iter().take(3).map(|(step, _)| step).collect()
    }
}
