//! Names that earlier releases promised. [`Request::Deploy`](crate::Request::Deploy) belongs here
//! too, but a variant must stand in its enum.

use battleship_core::{Mode, Setup};

use crate::{Habits, Level, PastGame};

/// A finished game that Admiral remembers.
#[deprecated = "use `PastGame`"]
pub type Lesson = PastGame;

impl Habits {
    /// The games remembered of that mode, oldest first.
    #[deprecated = "use `Habits::games_in`"]
    pub fn lessons(&self, mode: Mode) -> impl Iterator<Item = &PastGame> {
        self.games_in(mode.setup())
    }

    /// The games remembered of that setup, oldest first.
    #[deprecated = "use `Habits::games_in`"]
    pub fn lessons_in(&self, setup: Setup) -> impl Iterator<Item = &PastGame> {
        self.games_in(setup)
    }
}

impl Level {
    /// The mean number of shots it needs in that mode, in tenths of a shot.
    #[deprecated = "use `Level::mean_shots_in`"]
    pub const fn mean_shots(self, mode: Mode) -> u16 {
        self.mean_in_mode(mode)
    }
}
