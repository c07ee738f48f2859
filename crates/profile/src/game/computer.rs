use battleship_engine::{Habits, Level};
use battleship_voyage::Mission;

use super::memory::Memory;

/// The computer as one game meets it.
#[derive(Clone, Debug, PartialEq)]
pub struct Computer {
    pub level: Level,
    /// For aiming only, and saved so that a reload cannot change a reply.
    pub seed: u32,
    /// Frozen when the game starts. Only Admiral has one.
    pub memory: Option<Memory>,
    /// The duel of the Voyage that it is the host of.
    pub mission: Option<Mission>,
}

impl Computer {
    pub fn habits(&self) -> Habits {
        self.memory.clone().unwrap_or_default().habits
    }
}
