//! What each day of the week asks of a puzzle.

use std::ops::RangeInclusive;

use battleship_core::Mode;
use battleship_engine::Proof;

const MOST_FIRST_SHOTS: usize = 2;
const MOST_SHELLS: usize = 9;

pub struct Grade {
    pub day: &'static str,
    pub mode: Mode,
    /// How many units are left.
    pub afloat: usize,
    fleets: RangeInclusive<usize>,
    counting: Counting,
}

/// How someone fares who only ever fires at a likeliest square. That is never sure to win.
#[derive(Clone, Copy)]
enum Counting {
    /// It starts well, but leaves a choice that takes thought.
    MayWin,
    MostlyLoses,
    /// Its very first shot throws the win away.
    Fails,
}

/// From Monday.
pub const GRADES: [Grade; 7] = [
    Grade::new("Monday", Mode::Classic, 1, 4..=6, Counting::MayWin),
    Grade::new("Tuesday", Mode::Planes, 1, 3..=4, Counting::MayWin),
    Grade::new("Wednesday", Mode::Classic, 1, 7..=11, Counting::MayWin),
    Grade::new("Thursday", Mode::Planes, 1, 5..=7, Counting::MayWin),
    Grade::new("Friday", Mode::Classic, 1, 7..=14, Counting::MostlyLoses),
    Grade::new("Saturday", Mode::Planes, 1, 6..=14, Counting::Fails),
    Grade::new("Sunday", Mode::Classic, 2, 8..=20, Counting::Fails),
];

impl Grade {
    const fn new(
        day: &'static str,
        mode: Mode,
        afloat: usize,
        fleets: RangeInclusive<usize>,
        counting: Counting,
    ) -> Self {
        Self { day, mode, afloat, fleets, counting }
    }

    /// Roughly how far a position is from being a puzzle of this grade. At zero it is one.
    pub fn shortfall(&self, proof: &Proof) -> usize {
        let Proof { fleets, shells, likeliest_fails, counting_wins, .. } = *proof;
        let counting = match self.counting {
            Counting::MayWin => usize::from(counting_wins == 0.0 || counting_wins == 1.0),
            Counting::MostlyLoses => usize::from(counting_wins >= 0.5),
            Counting::Fails => usize::from(!likeliest_fails),
        };
        fleets.abs_diff(fleets.clamp(*self.fleets.start(), *self.fleets.end())).div_ceil(2)
            + proof.first_shots.len().saturating_sub(MOST_FIRST_SHOTS).div_ceil(2)
            + shells.saturating_sub(MOST_SHELLS)
            + counting
    }
}
