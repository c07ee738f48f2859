//! What to deal: a size, a grade and a twist, for a day or for a level.
//!
//! Everyone must get the same Lighthouse on the same day, so a test holds some deals fixed. They
//! depend on these tables, on the dealer, and on what each grade can deduce.

mod dealer;

use battleship_core::Shape::{self, Line1, Line2, Line3, Line4, T, V};
pub use dealer::puzzle_for;
use serde::{Deserialize, Serialize};

use self::{
    Size::{Large, Medium, Small},
    Twist::{Bent, Islands, Plain},
};
use crate::{
    Grade::{self, Easy, Hard, Normal, Tricky},
    Puzzle,
};

/// The sizes that are dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Size {
    /// 6×6, with six ships.
    Small,
    /// 8×8, with eight.
    Medium,
    /// The newspaper's 10×10, with ten.
    Large,
}

/// What a sea has that no newspaper's does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Twist {
    /// Nothing: straight ships on an open sea.
    Plain,
    /// Islands.
    Islands,
    /// Some bent ships.
    Bent,
}

/// All that decides a dealt puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct Deal {
    pub size: Size,
    pub grade: Grade,
    pub twist: Twist,
    pub seed: u64,
}

/// From Monday.
const WEEK: [(Size, Grade, Twist); 7] = [
    (Small, Easy, Plain),
    (Medium, Easy, Islands),
    (Medium, Normal, Plain),
    (Medium, Normal, Bent),
    (Medium, Tricky, Islands),
    (Large, Tricky, Plain),
    (Large, Hard, Plain),
];

/// Each rung lasts for two levels, and the last for ever. A new grade is met on a small sea.
const LADDER: [(Size, Grade); 11] = [
    (Small, Easy),
    (Medium, Easy),
    (Small, Normal),
    (Medium, Normal),
    (Large, Normal),
    (Small, Tricky),
    (Medium, Tricky),
    (Large, Tricky),
    (Small, Hard),
    (Medium, Hard),
    (Large, Hard),
];

impl Size {
    /// Smallest first.
    pub const ALL: [Self; 3] = [Small, Medium, Large];

    /// The squares along each side.
    pub const fn side(self) -> u8 {
        match self {
            Small => 6,
            Medium => 8,
            Large => 10,
        }
    }

    /// The size with that [`Size::side`].
    pub fn with_side(side: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|size| size.side() == side)
    }

    const fn fleet(self, twist: Twist) -> &'static [Shape] {
        match (self, twist) {
            (Small, Bent) => &[V, Line2, Line2, Line1, Line1, Line1],
            (Small, _) => &[Line3, Line2, Line2, Line1, Line1, Line1],
            (Medium, Bent) => &[Line4, V, V, Line2, Line2, Line1, Line1, Line1],
            (Medium, _) => &[Line4, Line3, Line3, Line2, Line2, Line1, Line1, Line1],
            (Large, Bent) => &[T, V, V, Line2, Line2, Line2, Line1, Line1, Line1, Line1],
            (Large, _) => &[Line4, Line3, Line3, Line2, Line2, Line2, Line1, Line1, Line1, Line1],
        }
    }
}

impl Twist {
    /// Every one.
    pub const ALL: [Self; 3] = [Plain, Islands, Bent];
}

impl Deal {
    /// The Lighthouse of the day with that Julian day number. The week grows harder from Monday.
    pub fn of_day(day: i32) -> Self {
        let (size, grade, twist) = WEEK[day.rem_euclid(7) as usize];
        Self { size, grade, twist, seed: day.cast_unsigned().into() }
    }

    /// What an endless level deals, counted from one. From the fourth, every other level has a
    /// twist, which the seed picks.
    pub fn of_level(level: u32, seed: u64) -> Self {
        let rung = (level.saturating_sub(1) / 2) as usize;
        let (size, grade) = LADDER[rung.min(LADDER.len() - 1)];
        let twist = match level {
            4.. if level.is_multiple_of(2) => [Islands, Bent][(seed % 2) as usize],
            _ => Plain,
        };
        Self { size, grade, twist, seed }
    }

    /// Deals it. The puzzle has one answer, which its grade finds and the grade below does not.
    pub fn puzzle(self) -> Puzzle {
        dealer::deal(self)
    }
}
