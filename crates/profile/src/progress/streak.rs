//! The days on which the puzzle or the Lighthouse was solved, or a hunt won in the day's patrol or
//! among the daily hunts.
//!
//! A day counts if it was begun on time. One day in each week from Monday may be made up later, to
//! carry on a run.

use std::{collections::BTreeSet, iter};

use super::{daily::Dailies, puzzles::Puzzles};
use crate::date::Date;

#[derive(Clone, Default, PartialEq)]
pub struct Streak {
    counted: BTreeSet<Date>,
    made_up: Vec<Date>,
}

impl Streak {
    pub fn of(dailies: &Dailies, puzzles: &Puzzles) -> Self {
        Self::of_days(dailies.days_won().chain(puzzles.days_won()))
    }

    /// From the days that were won, each with whether it was begun late.
    pub(crate) fn of_days(days: impl Iterator<Item = (Date, bool)>) -> Self {
        let (late, on_time): (BTreeSet<_>, BTreeSet<_>) = days.partition(|&(_, is_late)| is_late);
        let counted = on_time.into_iter().map(|(day, _)| day).collect();
        let mut streak = Self { counted, made_up: Vec::new() };
        let late: Vec<_> = late.into_iter().map(|(day, _)| day).collect();
        for week in late.chunk_by(|one, other| one.week().any(|day| day == *other)) {
            // The latest, so that going back to an older day never shortens the present run.
            if let Some(&day) = week.iter().rfind(|&&day| streak.may_make_up(day)) {
                streak.counted.insert(day);
                streak.made_up.push(day);
            }
        }
        streak
    }

    pub fn has(&self, day: Date) -> bool {
        self.counted.contains(&day)
    }

    /// The longest run that reaches yesterday or later. Runs that end after today count, so that a
    /// clock set back or a flight west costs nothing.
    pub fn days(&self, today: Date) -> usize {
        let live = self.counted.range(today.plus(-1).unwrap_or(today)..);
        live.map(|&day| self.run_ending(day)).max().unwrap_or(0)
    }

    /// How many days in a row count, up to that one.
    pub fn run_ending(&self, last: Date) -> usize {
        back_from(last).take_while(|&day| self.has(day)).count()
    }

    /// The missed day that would join an earlier run to the present, if it were played now.
    pub fn day_to_make_up(&self, today: Date) -> Option<Date> {
        let missed = back_from(today).skip(1).take(7).find(|&day| !self.has(day));
        missed.filter(|&day| self.may_make_up(day))
    }

    fn may_make_up(&self, day: Date) -> bool {
        !self.has(day)
            && day.plus(-1).is_some_and(|before| self.has(before))
            && day.week().all(|other| !self.made_up.contains(&other))
    }
}

fn back_from(last: Date) -> impl Iterator<Item = Date> {
    iter::successors(Some(last), |day| day.plus(-1))
}
