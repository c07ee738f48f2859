//! How the player has done at puzzles.

use std::cmp;

use battleship_core::Square;
use battleship_puzzles::{Collection, Puzzle, Weekday};

use super::stars::MOST_STARS;
use crate::{
    date::Date,
    input::pencil::{Kit, Pencil},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Which {
    Day(Date),
    Practice(Step),
}

/// How far practice has got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Step {
    /// How many came before this one.
    pub number: u32,
    /// How far its level is above the first.
    pub rung: u32,
}

/// The work on one puzzle. The answers are not kept, since the engine always gives the same ones.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PuzzleProgress {
    /// The tries before this one.
    pub failures: u16,
    /// The shots of this one.
    pub squares: Vec<Square>,
    pub is_solved: bool,
    /// Whether it was begun after its day.
    pub is_late: bool,
    pub pencil: Pencil,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Puzzles {
    /// In the order of their dates.
    pub(crate) days: Vec<(Date, PuzzleProgress)>,
    pub(crate) practice: (Step, PuzzleProgress),
    /// The highest rung that practice has reached.
    pub(crate) best_rung: u32,
}

impl Step {
    pub fn level(self) -> u32 {
        self.rung.saturating_add(1)
    }

    /// From the seventh level on, it is Sunday's.
    pub fn grade(self) -> Weekday {
        Weekday::ALL[(self.rung as usize).min(Weekday::ALL.len() - 1)]
    }
}

impl Which {
    pub fn puzzle(self, collection: Collection) -> Puzzle {
        match self {
            Self::Day(date) => collection.of_day(date.number()),
            Self::Practice(step) => collection.for_practice(step.grade(), step.number as usize),
        }
    }

    pub fn grade(self) -> Weekday {
        match self {
            Self::Day(date) => date.weekday(),
            Self::Practice(step) => step.grade(),
        }
    }

    pub fn number(self) -> Option<u32> {
        Collection::number_of_day(self.date()?.number())
    }

    pub fn date(self) -> Option<Date> {
        match self {
            Self::Day(date) => Some(date),
            Self::Practice(_) => None,
        }
    }
}

impl Kit {
    /// A trial for each unit that is left.
    pub fn for_puzzle(puzzle: &Puzzle) -> Self {
        let setup = puzzle.mode().setup();
        let units = puzzle.afloat().map(|unit| if setup.has_planes() { 0 } else { unit }).collect();
        Self { setup, units, wrecks: puzzle.wrecks().collect() }
    }
}

impl PuzzleProgress {
    /// Three at the first try, two at the second, and one after that.
    pub fn stars(&self) -> u8 {
        if self.is_solved { MOST_STARS - self.failures.min(2) as u8 } else { 0 }
    }

    pub fn try_again(&mut self) {
        self.failures = self.failures.saturating_add(1);
        self.squares.clear();
    }

    pub fn solve(&mut self) {
        self.is_solved = true;
        self.pencil = Pencil::default();
    }

    /// A solution beats none, and the quicker the slower. Otherwise it is the one further on.
    fn merged(self, other: Self) -> Self {
        let is_late = self.is_late && other.is_late;
        let better = cmp::max_by_key(self, other, |it| {
            let tries = i32::from(it.failures) * if it.is_solved { -1 } else { 1 };
            let Pencil { suspected, ruled_out, trials } = it.pencil.clone();
            let trials: Vec<_> =
                trials.iter().map(|it| (it.unit, it.at.head, it.at.facing as u8)).collect();
            // All that follows the length only breaks ties.
            (
                it.is_solved,
                tries,
                it.squares.len(),
                it.squares.clone(),
                trials,
                suspected,
                ruled_out,
            )
        });
        Self { is_late, ..better }
    }
}

impl Puzzles {
    pub fn progress(&self, which: Which) -> Option<&PuzzleProgress> {
        match which {
            Which::Day(date) => self.days.iter().find(|(own, _)| *own == date).map(|(_, it)| it),
            Which::Practice(step) => (self.practice.0 == step).then_some(&self.practice.1),
        }
    }

    pub fn set(&mut self, which: Which, progress: PuzzleProgress) {
        match which {
            Which::Day(date) => match self.days.binary_search_by_key(&date, |&(own, _)| own) {
                Ok(index) => self.days[index].1 = progress,
                Err(index) => self.days.insert(index, (date, progress)),
            },
            Which::Practice(step) if step == self.practice.0 => {
                self.practice.1 = progress;
                self.best_rung = self.best_rung.max(self.next_step().rung);
            }
            // Another tab has moved on.
            Which::Practice(_) => {}
        }
    }

    /// Those with a shot fired and no solution yet, the latest day first.
    pub fn under_way(&self) -> impl Iterator<Item = Which> {
        let days = self.days.iter().rev().map(|(date, progress)| (Which::Day(*date), progress));
        let all = days.chain([(self.practice(), &self.practice.1)]);
        all.filter(|(_, it)| !it.is_solved && !it.squares.is_empty()).map(|(which, _)| which)
    }

    pub fn practice(&self) -> Which {
        Which::Practice(self.practice.0)
    }

    /// The level that is being played, or that a solved puzzle has led to.
    pub fn level(&self) -> u32 {
        self.next_step().level()
    }

    pub fn best_level(&self) -> u32 {
        self.best_rung.saturating_add(1)
    }

    pub fn practise_on(&mut self) {
        if self.practice.1.is_solved {
            self.practice = (self.next_step(), PuzzleProgress::default());
        }
    }

    /// A solved one leads up if it took one try, and otherwise down.
    fn next_step(&self) -> Step {
        let (step, progress) = &self.practice;
        let rung = step.rung.saturating_add_signed(if progress.failures == 0 { 1 } else { -1 });
        if progress.is_solved {
            Step { number: step.number.saturating_add(1), rung }
        } else {
            *step
        }
    }

    /// Those for practice too.
    pub fn solved(&self) -> usize {
        let (step, progress) = &self.practice;
        step.number as usize + usize::from(progress.is_solved) + self.days_won().count()
    }

    pub fn merge(&mut self, other: Self) {
        let days = other.days.into_iter().map(|(date, progress)| (Which::Day(date), progress));
        let (step, progress) = other.practice;
        self.best_rung = self.best_rung.max(other.best_rung);
        if step > self.practice.0 {
            self.practice = (step, progress.clone());
        }
        for (which, theirs) in days.chain([(Which::Practice(step), progress)]) {
            let ours = self.progress(which).unwrap_or(&theirs).clone();
            self.set(which, ours.merged(theirs));
        }
    }

    /// Each with whether it was begun late.
    pub(crate) fn days_won(&self) -> impl Iterator<Item = (Date, bool)> {
        self.days.iter().filter(|(_, it)| it.is_solved).map(|(date, it)| (*date, it.is_late))
    }
}
