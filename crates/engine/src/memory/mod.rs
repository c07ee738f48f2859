//! What Admiral makes of finished games.

mod expectation;
mod hiding;
mod leanings;

pub use expectation::Expectation;
pub use hiding::hide;

use crate::{Habits, Lesson, chart::Chart};

/// The lessons that count, oldest first. Stored habits may hold more than they should.
fn recent<'a>(chart: &Chart, habits: &'a Habits) -> Vec<&'a Lesson> {
    let mut lessons: Vec<_> = habits.lessons(chart.mode).collect();
    lessons.split_off(lessons.len().saturating_sub(Habits::CAPACITY))
}
