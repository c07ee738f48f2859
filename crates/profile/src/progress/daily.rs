//! The daily hunt: one hidden fleet a day for each mode, and how the player has done at them.

use std::cmp;

use battleship_core::{Fleet, Mode, SplitMix};

use crate::{date::Date, game::ending_rank::ending_rank, id::Id};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Daily {
    pub date: Date,
    pub mode: Mode,
}

impl Daily {
    /// The same on every device, so that merged records hold a daily once.
    pub fn id(self) -> Id {
        Id(SplitMix(u64::from(self.date.number().cast_unsigned()) << 8 | self.mode as u64).draw())
    }

    pub fn fleet(self) -> Fleet {
        let mut numbers = SplitMix(self.id().0);
        Fleet::draw_in(self.mode.setup(), |count| (numbers.draw() % u64::from(count)) as u32)
    }

    /// What Admiral aims with when it sets par. It tells the engine nothing about the fleet.
    pub fn par_seed(self) -> u64 {
        self.date.number().cast_unsigned().into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FirstTry {
    pub daily: Daily,
    pub shots: u16,
    pub solved: bool,
    pub par: Option<u16>,
    /// Whether it was begun after its day.
    pub is_late: bool,
}

/// For a fleet destroyed: three at par or under it, two within a quarter of it, and otherwise one.
pub fn stars_against_par(shots: usize, par: u16) -> u8 {
    let par = usize::from(par);
    1 + u8::from(shots <= par + par.div_ceil(4)) + u8::from(shots <= par)
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Dailies {
    pub(crate) attempts: Vec<FirstTry>,
}

impl Dailies {
    pub fn attempt(&self, daily: Daily) -> Option<FirstTry> {
        self.attempts.iter().copied().find(|attempt| attempt.daily == daily)
    }

    /// The first attempt at a daily stands. A later report can only supply its par.
    pub fn add(&mut self, attempt: FirstTry) {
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
                    let better =
                        cmp::max_by_key(*ours, theirs, |it| ending_rank(it.solved, it.shots));
                    let is_late = ours.is_late && theirs.is_late;
                    *ours = FirstTry { par: ours.par.max(theirs.par), is_late, ..better };
                }
                None => self.attempts.push(theirs),
            }
        }
        self.attempts.sort_by_key(|attempt| attempt.daily);
    }

    /// Each with whether it was begun late.
    pub(crate) fn days_won(&self) -> impl Iterator<Item = (Date, bool)> {
        self.attempts.iter().filter(|it| it.solved).map(|it| (it.daily.date, it.is_late))
    }
}
