//! How the player has done at Lighthouses, and the sheets that they are marking.
//!
//! A sheet stays text here, so that Home and the streak need no code that reads one.

use std::{cmp, fmt};

use battleship_lighthouse::{Grade, Puzzle, Size};
use percent_encoding::percent_decode_str;

use crate::date::Date;

/// Stands for a hidden total in an address, where `?` would begin a query.
const HIDDEN: &str = "Q";

/// Any Lighthouse but the Voyage's.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum WhichLighthouse {
    /// The latest of the endless levels.
    Level,
    /// The latest of that size and grade.
    Chosen(Size, Grade),
    /// From a link or from paper, in the text form. It may be no puzzle at all.
    Written(String),
    Day(Date),
}

/// The latest try at one.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LighthouseSave {
    /// How many came before it in its place.
    pub round: u32,
    /// The text of its `Work`. It is empty while the next puzzle is being dealt.
    pub work: String,
    /// None until it is solved.
    pub stars: u8,
    /// Whether it was begun after its day.
    pub is_late: bool,
}

/// Where the endless levels stand, counted from one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ladder {
    /// How often it has been moved.
    pub moves: u32,
    pub level: u32,
    pub best: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SolvedDay {
    pub date: Date,
    pub stars: u8,
    pub is_late: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lighthouses {
    pub ladder: Ladder,
    /// In the order of their dates.
    pub(crate) days: Vec<SolvedDay>,
    /// In the order of what they are of.
    pub(crate) saves: Vec<(WhichLighthouse, LighthouseSave)>,
}

impl WhichLighthouse {
    /// From what follows `lighthouse/` in an address.
    pub fn parse(parts: &[&str]) -> Option<Self> {
        Some(match *parts {
            [] | [""] => Self::Level,
            ["day", date] => Self::Day(date.parse().ok()?),
            [side, grade] => {
                Self::Chosen(Size::with_side(side.parse().ok()?)?, Grade::find(grade)?)
            }
            [text] => {
                Self::Written(percent_decode_str(text).decode_utf8_lossy().replace(HIDDEN, "?"))
            }
            _ => return None,
        })
    }

    /// A chat app would leave a last `;` out of its link, so it has none.
    pub fn written(puzzle: &Puzzle) -> Self {
        Self::Written(puzzle.to_string().trim_end_matches(';').to_owned())
    }

    pub fn date(&self) -> Option<Date> {
        if let Self::Day(date) = self { Some(*date) } else { None }
    }

    /// Whether another follows it.
    pub fn is_endless(&self) -> bool {
        matches!(self, Self::Level | Self::Chosen(..))
    }
}

impl fmt::Display for WhichLighthouse {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level => Ok(()),
            Self::Chosen(size, grade) => write!(f, "{}/{}", size.side(), grade.id()),
            Self::Written(text) => f.write_str(&text.replace('?', HIDDEN)),
            Self::Day(date) => write!(f, "day/{date}"),
        }
    }
}

impl LighthouseSave {
    pub fn is_under_way(&self) -> bool {
        self.stars == 0 && self.work.split_once('|').is_some_and(|(_, steps)| !steps.is_empty())
    }

    /// The text of its puzzle, as an address gives it.
    fn puzzle(&self) -> Option<&str> {
        Some(self.work.splitn(3, ' ').nth(2)?.split('|').next()?.trim_end_matches(';'))
    }
}

impl Default for Ladder {
    fn default() -> Self {
        Self { moves: 0, level: 1, best: 1 }
    }
}

impl Ladder {
    /// Up after a clean solve, and otherwise down.
    pub(crate) fn step(&mut self, is_up: bool) {
        let level = self.level.saturating_add_signed(if is_up { 1 } else { -1 }).max(1);
        *self = Self { moves: self.moves.saturating_add(1), level, best: self.best.max(level) };
    }
}

impl Lighthouses {
    pub fn save(&self, which: &WhichLighthouse) -> Option<&LighthouseSave> {
        self.saves.iter().find(|(own, _)| own == which).map(|(_, save)| save)
    }

    /// The most that the day's has earned.
    pub fn stars(&self, date: Date) -> u8 {
        self.days.iter().find(|day| day.date == date).map_or(0, |day| day.stars)
    }

    /// The size and grade that the player has chosen most often.
    pub fn most_chosen(&self) -> Option<(Size, Grade)> {
        let chosen = self.saves.iter().filter_map(|(which, save)| match *which {
            WhichLighthouse::Chosen(size, grade) => Some((save.round, (size, grade))),
            _ => None,
        });
        chosen.max().map(|(_, choice)| choice)
    }

    /// Those with a mark and no solution yet, the latest day first.
    pub fn under_way(&self) -> impl Iterator<Item = WhichLighthouse> {
        self.saves.iter().rev().filter(|(_, save)| save.is_under_way()).map(|it| it.0.clone())
    }

    /// Gives the same in either order.
    pub fn merge(&mut self, other: Self) {
        let best = self.ladder.best.max(other.ladder.best);
        let further = cmp::max_by_key(self.ladder, other.ladder, |it| (it.moves, it.level));
        self.ladder = Ladder { best, ..further };
        other.days.into_iter().for_each(|day| self.add_day(day));
        other.saves.into_iter().for_each(|(which, save)| self.merge_save(which, save));
    }

    /// Each with whether it was begun late.
    pub(crate) fn days_won(&self) -> impl Iterator<Item = (Date, bool)> {
        self.days.iter().map(|day| (day.date, day.is_late))
    }

    pub(crate) fn set(&mut self, which: WhichLighthouse, save: LighthouseSave) {
        self.saves.retain(|(own, _)| *own != which);
        self.saves.insert(self.saves.partition_point(|(own, _)| *own < which), (which, save));
    }

    pub(crate) fn add_day(&mut self, new: SolvedDay) {
        match self.days.binary_search_by_key(&new.date, |day| day.date) {
            Ok(nth) => {
                let day = &mut self.days[nth];
                (day.stars, day.is_late) = (day.stars.max(new.stars), day.is_late && new.is_late);
            }
            Err(nth) => self.days.insert(nth, new),
        }
    }

    /// Of two puzzles in one place, the one that gives way stays under its own link.
    fn merge_save(&mut self, which: WhichLighthouse, theirs: LighthouseSave) {
        let ours = self.save(&which).unwrap_or(&theirs).clone();
        let is_late = ours.is_late && theirs.is_late;
        let progress = |it: &LighthouseSave| (it.round, it.stars, it.work.len(), it.work.clone());
        let (behind, ahead) =
            if progress(&ours) < progress(&theirs) { (ours, theirs) } else { (theirs, ours) };
        let is_rival = which.is_endless() && behind.round == ahead.round && behind.is_under_way();
        let other = behind.puzzle().filter(|&it| is_rival && Some(it) != ahead.puzzle());
        let other = other.map(|puzzle| WhichLighthouse::Written(puzzle.to_owned()));
        self.set(which, LighthouseSave { is_late, ..ahead });
        if let Some(other) = other {
            self.merge_save(other, LighthouseSave { round: 0, ..behind });
        }
    }
}
