//! One sea for examples, with a mine at F1 and fog at D6.
//!
//! ```text
//!   A B C D E F
//! 1 . . . . . M
//! 2 . # # # . .
//! 3 . . ^ . . .
//! 4 . . . . . #
//! 5 # . . . . #
//! 6 # . . ~ . .
//! ```

use battleship_core::Move;
use battleship_patrol::{Event, Patrol};

use crate::sailing::play;

const SHELLS: u8 = 20;

pub fn sea(gear: &str, trick: &str, shells: u8) -> Patrol {
    let ships = "none B2 C2 D2,none A5 A6,none F4 F5";
    let sea = format!("calm|6x6:3,2,2:islands=C3|{trick}|D6|{ships}|mine F1");
    format!("hydrophone-1-7|g|{shells}|{gear}|||{sea}|").parse().unwrap()
}

pub struct Scene(pub Patrol);

impl Scene {
    pub fn new(gear: &str, trick: &str) -> Self {
        Self(sea(gear, trick, SHELLS))
    }

    /// A square, or a weapon's move.
    pub fn play(&mut self, text: &str) -> Vec<Event> {
        play(&mut self.0, text.parse().map(Move::shot).or_else(|_| text.parse()).unwrap())
    }

    pub fn after(mut self, moves: &str) -> Self {
        moves.split_terminator(',').for_each(|text| _ = self.play(text));
        self
    }

    /// The shells gained since the start.
    pub fn change(&self) -> i32 {
        i32::from(self.0.view().shells) - i32::from(SHELLS)
    }
}
