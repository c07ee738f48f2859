//! "Find the better shot": a side's costliest positions, played again.

use battleship_core::{ShotError, Square};
use battleship_engine::{Grade, Judgement, Reply, Request};

use super::{Analysis, verdicts};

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
    /// `None` until the side has been judged, or if no shot of its could be bettered.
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
            if analysis.volley(step).any(|it| analysis.square(it) == Some(square)) {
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
        self.found += usize::from(self.is_bettered());
    }

    /// To beat a bad shot is not enough: the guess must be a good one.
    pub fn is_bettered(&self) -> bool {
        let verdicts = self.verdict().zip(self.analysis.judgements[self.step()].as_ref());
        verdicts.is_some_and(|(new, old)| new.score > old.score && new.grade <= Grade::Good)
    }

    /// Goes on to the next round, if there is one.
    pub fn advance(&mut self) {
        if self.round() < self.rounds() {
            (self.round, self.guess, self.verdict) = (self.round + 1, None, None);
        }
    }
}
