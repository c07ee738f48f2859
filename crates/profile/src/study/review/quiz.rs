//! "Find the better shot": a side's costliest positions, played again.

use battleship_core::{ShotError, Square};
use battleship_engine::{Grade, Judgement, Reply, Request};

use super::{Analysis, verdicts};

/// How a guess compares with the shot that was taken.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    /// It is better, and either good in itself or as likely as the engine's choice.
    Found,
    /// It is likelier or scores more, but is still a poor shot.
    Closer,
    NoBetter,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Quiz {
    pub analysis: Analysis,
    /// In the order that they were played, so that none gives the next away.
    steps: Vec<usize>,
    /// Which of the steps is on the board.
    round: usize,
    guess: Option<Square>,
    verdict: Option<Judgement>,
    found: usize,
}

impl Quiz {
    /// `None` until the side has been judged, or if none of its shots was a real fault.
    pub fn of(analysis: &Analysis) -> Option<Self> {
        let mut steps = analysis.lessons();
        steps.sort_by_key(|&step| step);
        (analysis.first_unjudged().is_none() && !steps.is_empty()).then(|| Self {
            analysis: analysis.clone(),
            steps,
            round: 0,
            guess: None,
            verdict: None,
            found: 0,
        })
    }

    /// The shot to be bettered.
    pub fn step(&self) -> usize {
        self.steps[self.round]
    }

    /// Counted from one.
    pub fn round(&self) -> usize {
        self.round + 1
    }

    pub fn rounds(&self) -> usize {
        self.steps.len()
    }

    /// In how many rounds a better shot has been found.
    pub fn found(&self) -> usize {
        self.found
    }

    pub fn guess(&self) -> Option<Square> {
        self.guess
    }

    /// On the guess. The odds are in it, so there are none to show before one is made.
    pub fn verdict(&self) -> Option<&Judgement> {
        self.verdict.as_ref()
    }

    /// Only a round's first guess counts. The squares that were really called are no answer.
    pub fn answer(&mut self, square: Square) -> Result<(), ShotError> {
        if self.guess.is_none() {
            let (analysis, step) = (&self.analysis, self.step());
            analysis.before(step).check(square)?;
            if analysis.called(step).contains(&square) {
                return Err(ShotError::Repeated(square));
            }
            self.guess = Some(square);
        }
        Ok(())
    }

    /// In a volley, the guess is judged with the other shots that were called.
    pub fn question(&self) -> Option<Request> {
        let guess = self.guess.filter(|_| self.verdict.is_none())?;
        Some(self.analysis.question_with(self.step(), guess))
    }

    /// Takes the reply to [`Quiz::question`].
    pub fn take_reply(&mut self, reply: &Reply) {
        let nth = self.step() - self.analysis.volley(self.step()).start;
        self.verdict = verdicts(reply).get(nth).cloned();
        self.found += usize::from(self.outcome() == Some(Outcome::Found));
    }

    /// `None` until the guess has been judged.
    pub fn outcome(&self) -> Option<Outcome> {
        let (analysis, step) = (&self.analysis, self.step());
        let (new, old) = (self.verdict()?, analysis.judgements[step].as_ref()?);
        let chance = analysis.chance_at(step, self.guess?);
        let (is_likelier, scores_more) = (chance > analysis.chance(step), new.score > old.score);
        let is_as_likely_as_best = chance >= analysis.chance_at(step, old.advice.best?);
        Some(if scores_more && new.grade <= Grade::Good || is_likelier && is_as_likely_as_best {
            Outcome::Found
        } else if scores_more || is_likelier {
            Outcome::Closer
        } else {
            Outcome::NoBetter
        })
    }

    /// Goes on to the next round, if there is one.
    pub fn advance(&mut self) {
        if self.round() < self.rounds() {
            (self.round, self.guess, self.verdict) = (self.round + 1, None, None);
        }
    }
}
