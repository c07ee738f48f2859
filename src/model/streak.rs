//! The days on which the puzzle was solved or a daily hunt won, having been begun on that day.

use super::{daily::Dailies, date::Date, puzzles::Puzzles};

#[derive(Clone, PartialEq)]
pub struct Streak(Vec<i32>);

impl Streak {
    pub fn of(dailies: &Dailies, puzzles: &Puzzles) -> Self {
        Self(dailies.days_kept().chain(puzzles.days_kept()).map(Date::number).collect())
    }

    pub fn has(&self, day: Date) -> bool {
        self.0.contains(&day.number())
    }

    /// The longest run that reaches yesterday or later. Runs that end after today count, so that a
    /// clock set back or a flight west costs nothing.
    pub fn days(&self, today: Date) -> usize {
        let live = self.0.iter().filter(|&&day| day >= today.number() - 1);
        live.map(|&day| self.run_to(day)).max().unwrap_or(0)
    }

    /// How many days in a row were kept, up to that one.
    pub fn run_ending(&self, last: Date) -> usize {
        self.run_to(last.number())
    }

    fn run_to(&self, last: i32) -> usize {
        (0..).take_while(|back| self.0.contains(&(last - back))).count()
    }
}
