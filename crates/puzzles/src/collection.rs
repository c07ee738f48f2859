use crate::Puzzle;

/// The Julian day of Monday 21 December 2026, which has the first line.
const FIRST_DAY: i32 = 2_461_396;

/// A day of the week, and so a grade of puzzle: Monday's are the easiest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Weekday(u8);

impl Weekday {
    /// From Monday.
    pub const ALL: [Self; 7] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];

    /// The weekday of that Julian day.
    pub fn of(day: i32) -> Self {
        Self(day.rem_euclid(7) as u8)
    }

    /// Its position in [`Weekday::ALL`].
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// Whole weeks of puzzles, one a line, from a Monday.
#[derive(Clone, Copy)]
pub struct Collection(&'static str);

impl Collection {
    /// Whatever calls this carries all of the data.
    pub fn shipped() -> Self {
        Self(include_str!("../puzzles.txt"))
    }

    /// Each puzzle once, as it first falls.
    pub fn all(self) -> impl Iterator<Item = (Weekday, Puzzle)> {
        Weekday::ALL.into_iter().cycle().zip(self.0.lines().map(read))
    }

    /// The puzzle of that Julian day. Each time that the lines run out they come round again,
    /// a quarter turn further on.
    pub fn of_day(self, day: i32) -> Puzzle {
        let (since, count) = (day - FIRST_DAY, self.0.lines().count() as i32);
        let turns = since.div_euclid(count).rem_euclid(4);
        self.line(since.rem_euclid(count) as usize).turned(turns as usize)
    }

    /// The number of that Julian day's puzzle, from 1. Days before the first have none.
    pub fn number_of_day(day: i32) -> Option<u32> {
        u32::try_from(day.checked_sub(FIRST_DAY)?).ok().map(|since| since + 1)
    }

    /// A puzzle of that grade that is no day's: the mirror image of one, starting from the last.
    pub fn for_practice(self, grade: Weekday, number: usize) -> Puzzle {
        let weeks = self.0.lines().count() / Weekday::ALL.len();
        let week = weeks - 1 - number % weeks;
        self.line(week * Weekday::ALL.len() + grade.index()).mirrored().turned(number / weeks % 4)
    }

    /// The easiest kind of plane puzzle, as it falls on no day and late in practice.
    pub fn plane_lesson(self) -> Option<Puzzle> {
        let mut puzzles = self.all().map(|(_, puzzle)| puzzle);
        Some(puzzles.find(|it| it.mode().setup().has_planes())?.mirrored().turned(3))
    }

    fn line(self, index: usize) -> Puzzle {
        read(self.0.lines().nth(index).unwrap_or_default())
    }
}

fn read(line: &str) -> Puzzle {
    Puzzle::from_line(line).expect("a test reads every line")
}
