//! Solving: by the deductions of each grade, and by search where they run out.

mod census;
mod chart;
mod easy;
mod hard;
mod hinting;
mod normal;
mod position;
mod search;
mod tricky;

use battleship_core::Fleet;
pub use chart::{Chart, Kind};
use hard::FEW_STEPS;
pub use hinting::hint;
use position::Position;
use search::search;
pub use search::{Budget, TooOpen};

use crate::{Grade, Puzzle, Verdict, marks::Marks};

/// The answers to a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Count {
    /// How many there are, or the most that were asked for.
    pub answers: u64,
    /// One of them.
    pub fleet: Option<Fleet>,
    /// As [`grade`] gives it.
    pub grade: Option<Grade>,
}

/// What solving took.
#[derive(Clone, Copy)]
pub struct Effort {
    /// The grade of the hardest step.
    pub grade: Grade,
    pub suppositions: usize,
}

impl Effort {
    pub const LEAST: Self = Self { grade: Grade::Easy, suppositions: 0 };
}

/// Where deduction ends.
pub enum Deduced {
    /// With every ship square.
    Solved(Effort, Fleet),
    /// With more to find. Every answer agrees with these marks.
    Stuck(Marks),
    /// With proof that there is no answer.
    Impossible,
}

/// Takes the simplest step, up to that grade, until there is none.
pub fn deduce(chart: &Chart, most: Grade) -> Deduced {
    let (mut position, mut effort) = (Position::start(chart), Effort::LEAST);
    while !position.is_complete() {
        let step = match position.next_step(most) {
            Err(_) => return Deduced::Impossible,
            Ok(Some((rule, finding))) => Some((rule.grade(), finding)),
            Ok(None) if most < Grade::Hard => None,
            Ok(None) => position.first_refutation(FEW_STEPS).map(|it| (Grade::Hard, it.finding())),
        };
        let Some((grade, finding)) = step else { return Deduced::Stuck(position.marks) };
        position = position.after(&finding);
        effort.grade = effort.grade.max(grade);
        effort.suppositions += usize::from(grade == Grade::Hard);
    }
    let fleet = chart.puzzle.answer(position.marks.ships);
    fleet.map_or(Deduced::Impossible, |fleet| Deduced::Solved(effort, fleet))
}

/// The easiest grade whose deductions solve the puzzle, if any do. It then has just one answer.
pub fn grade(puzzle: &Puzzle) -> Option<Grade> {
    match deduce(&Chart::new(puzzle), Grade::Hard) {
        Deduced::Solved(effort, _) => Some(effort.grade),
        Deduced::Stuck(_) | Deduced::Impossible => None,
    }
}

/// Counts the answers, and stops at `most`. Ships of one shape are interchangeable.
pub fn count(puzzle: &Puzzle, most: u64, budget: Budget) -> Result<Count, TooOpen> {
    count_on(&Chart::new(puzzle), most, budget)
}

/// Whether a puzzle has none, one or several answers, within [`Budget::BRIEF`].
pub fn verdict(puzzle: &Puzzle) -> Verdict {
    match count(puzzle, 2, Budget::BRIEF) {
        Ok(Count { answers: 0, .. }) => Verdict::NoAnswer,
        Ok(Count { answers: 1, grade, .. }) => Verdict::One(grade),
        Ok(_) => Verdict::Several,
        Err(TooOpen) => Verdict::TooOpen,
    }
}

fn count_on(chart: &Chart, most: u64, mut budget: Budget) -> Result<Count, TooOpen> {
    Ok(match deduce(chart, Grade::Hard) {
        Deduced::Solved(Effort { grade, .. }, fleet) => {
            Count { answers: most.min(1), fleet: Some(fleet), grade: Some(grade) }
        }
        Deduced::Stuck(marks) => {
            let answers = search(&Position::new(chart, marks), most, &mut budget)?;
            let fleet = answers.first.and_then(|ships| chart.puzzle.answer(ships));
            Count { answers: answers.count, fleet, grade: None }
        }
        Deduced::Impossible => Count { answers: 0, fleet: None, grade: None },
    })
}
