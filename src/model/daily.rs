//! One hidden fleet a day for each mode, and how the player has done at them.

use battleship_core::{Fleet, Mode};
use serde::{Deserialize, Serialize};

use super::{date::Date, document::Document, id::Id, split_mix::SplitMix};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub date: Date,
    pub mode: Mode,
}

impl Puzzle {
    /// The same on every device, so that merged records hold a puzzle once.
    pub fn id(self) -> Id {
        Id(SplitMix(u64::from(self.date.number().cast_unsigned()) << 8 | self.mode as u64).next())
    }

    pub fn fleet(self) -> Fleet {
        let mut numbers = SplitMix(self.id().0);
        Fleet::draw(self.mode, |count| (numbers.next() % u64::from(count)) as u32)
    }

    /// What Admiral aims with when it sets par. It tells the engine nothing about the fleet.
    pub fn par_seed(self) -> u64 {
        self.date.number().cast_unsigned().into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    pub date: Date,
    pub mode: Mode,
    pub shots: u16,
    pub solved: bool,
    pub par: Option<u16>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Dailies {
    attempts: Vec<Attempt>,
}

impl Document for Dailies {}

impl Attempt {
    fn puzzle(&self) -> Puzzle {
        Puzzle { date: self.date, mode: self.mode }
    }
}

impl Dailies {
    pub fn attempt(&self, puzzle: Puzzle) -> Option<Attempt> {
        self.attempts.iter().copied().find(|attempt| attempt.puzzle() == puzzle)
    }

    /// The first attempt at a puzzle stands. A later report can only supply its par.
    pub fn add(&mut self, attempt: Attempt) {
        match self.attempts.iter_mut().find(|first| first.puzzle() == attempt.puzzle()) {
            Some(first) => first.par = first.par.or(attempt.par),
            None => self.attempts.push(attempt),
        }
    }

    pub fn merge(&mut self, other: Self) {
        other.attempts.into_iter().for_each(|attempt| self.add(attempt));
    }

    /// The longest run of days with a puzzle solved that reaches yesterday or later. Runs that
    /// end after today count, so that a clock set back or a flight west costs nothing.
    pub fn streak(&self, today: Date) -> usize {
        let solved = self.attempts.iter().filter(|attempt| attempt.solved);
        let days: Vec<_> = solved.map(|attempt| attempt.date.number()).collect();
        let run_ending = |last: i32| (0..).take_while(|back| days.contains(&(last - back))).count();
        let live = days.iter().copied().filter(|&day| day >= today.number() - 1);
        live.map(run_ending).max().unwrap_or(0)
    }
}
