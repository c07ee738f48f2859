//! One hidden fleet a day for each mode, and how the player has done at them.

use std::cmp;

use battleship_core::{Fleet, Mode};

use super::{date::Date, id::Id, merit::merit, split_mix::SplitMix};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Daily {
    pub date: Date,
    pub mode: Mode,
}

impl Daily {
    /// The same on every device, so that merged records hold a daily once.
    pub fn id(self) -> Id {
        Id(SplitMix(u64::from(self.date.number().cast_unsigned()) << 8 | self.mode as u64).next())
    }

    pub fn fleet(self) -> Fleet {
        let mut numbers = SplitMix(self.id().0);
        Fleet::draw_in(self.mode.setup(), |count| (numbers.next() % u64::from(count)) as u32)
    }

    /// What Admiral aims with when it sets par. It tells the engine nothing about the fleet.
    pub fn par_seed(self) -> u64 {
        self.date.number().cast_unsigned().into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Attempt {
    pub daily: Daily,
    pub shots: u16,
    pub solved: bool,
    pub par: Option<u16>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Dailies {
    pub(super) attempts: Vec<Attempt>,
}

impl Dailies {
    pub fn attempt(&self, daily: Daily) -> Option<Attempt> {
        self.attempts.iter().copied().find(|attempt| attempt.daily == daily)
    }

    /// The first attempt at a daily stands. A later report can only supply its par.
    pub fn add(&mut self, attempt: Attempt) {
        match self.attempts.iter_mut().find(|first| first.daily == attempt.daily) {
            Some(first) => first.par = first.par.or(attempt.par),
            None => self.attempts.push(attempt),
        }
    }

    /// Of two tries at one daily, on different devices, the better counts.
    pub fn merge(&mut self, other: Self) {
        for theirs in other.attempts {
            match self.attempts.iter_mut().find(|ours| ours.daily == theirs.daily) {
                Some(ours) => {
                    let better = cmp::max_by_key(*ours, theirs, |it| merit(it.solved, it.shots));
                    *ours = Attempt { par: ours.par.max(theirs.par), ..better };
                }
                None => self.attempts.push(theirs),
            }
        }
        self.attempts.sort_by_key(|attempt| attempt.daily);
    }

    /// The longest run of days with a daily solved that reaches yesterday or later. Runs that
    /// end after today count, so that a clock set back or a flight west costs nothing.
    pub fn streak(&self, today: Date) -> usize {
        let days = self.attempts.iter().map(|attempt| attempt.daily.date);
        let live = days.filter(|day| day.number() >= today.number() - 1);
        live.map(|day| self.run_ending(day)).max().unwrap_or(0)
    }

    /// How many days in a row, up to that one, had a daily solved.
    pub fn run_ending(&self, last: Date) -> usize {
        let is_solved =
            |day| self.attempts.iter().any(|it| it.solved && it.daily.date.number() == day);
        (0..).take_while(|back| is_solved(last.number() - back)).count()
    }
}
