use crate::{
    Boat, Rank,
    dice::{Dice, Purpose},
};

/// All that decides a patrol's seas and offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Orders {
    /// What it is sailed in.
    pub boat: Boat,
    /// How hard it is.
    pub rank: Rank,
    /// Any number.
    pub seed: u32,
}

impl Orders {
    /// Everyone's patrol on the day with that Julian day number.
    pub fn of_day(day: i32) -> Self {
        let seed = Dice::new(day.cast_unsigned(), Purpose::Day).roll();
        Self { boat: Boat::of_weekday(day.rem_euclid(7) as usize), rank: Rank::FIRST, seed }
    }
}
