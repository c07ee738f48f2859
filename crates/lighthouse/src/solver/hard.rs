//! The hard grade: supposing what one square is, and following easy and normal rules to a conflict.

use battleship_core::Square;

use super::position::{Finding, Position, Step};
use crate::{Conflict, Grade, Mark, Rule, bits::Bits};

/// The most steps between a guess and its conflict in a hard puzzle.
pub const FEW_STEPS: usize = 4;

/// A guess that fails, with only the steps that its conflict needs.
pub struct Refutation {
    pub square: Square,
    pub mark: Mark,
    pub steps: Vec<Step>,
    pub conflict: Conflict,
}

impl Refutation {
    /// The opposite of the guess.
    pub fn finding(&self) -> Finding {
        let own = Bits::of(self.square);
        let opposite = if self.mark == Mark::Ship { Mark::Water } else { Mark::Ship };
        Finding { lit: own, ..Finding::marking(own, opposite) }
    }
}

impl Position<'_> {
    /// The first guess that fails within that many steps.
    pub fn first_refutation(&self, most_steps: usize) -> Option<Refutation> {
        self.guesses().find_map(|(square, mark)| self.refute(square, mark, most_steps))
    }

    /// The guess that fails soonest, however long that takes.
    pub fn shortest_refutation(&self) -> Option<Refutation> {
        let mut shortest: Option<Refutation> = None;
        for (square, mark) in self.guesses() {
            let to_beat = shortest.as_ref().map_or(usize::MAX, |it| it.steps.len());
            let Some(most_steps) = to_beat.checked_sub(1) else { break };
            shortest = self.refute(square, mark, most_steps).or(shortest);
        }
        shortest
    }

    fn guesses(&self) -> impl Iterator<Item = (Square, Mark)> {
        // Refuting water finds a ship, which tells more.
        let marked = |mark| self.marks.open.iter().map(move |square| (square, mark));
        marked(Mark::Water).chain(marked(Mark::Ship))
    }

    fn refute(&self, square: Square, mark: Mark, most_steps: usize) -> Option<Refutation> {
        let guessed = self.after(&Finding::marking(Bits::of(square), mark));
        let (mut position, mut trail) = (guessed, Vec::new());
        while let Ok(step) = position.next_step(Grade::Normal) {
            let (rule, finding) = step?;
            trail.push((position, rule));
            position = position.after(&finding);
        }
        // From the last step back, keep only those without which there is no conflict.
        let mut needed = Vec::new();
        for (before, rule) in trail.into_iter().rev() {
            if before.replay(&needed, drop).conflict().is_none() {
                needed.insert(0, rule);
            }
            if needed.len() > most_steps {
                return None;
            }
        }
        let mut steps = Vec::new();
        let conflict = guessed.replay(&needed, |step| steps.push(step)).conflict()?;
        Some(Refutation { square, mark, steps, conflict })
    }

    /// Takes each of the rules that still makes a step.
    fn replay(self, rules: &[Rule], mut note: impl FnMut(Step)) -> Self {
        rules.iter().fold(self, |position, &rule| {
            position.retake(rule).map_or(position, |step| {
                note(step);
                position.after(&step.1)
            })
        })
    }
}
