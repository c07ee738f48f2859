//! A bomb or a torpedo whose answers are being copied in, one square at a time.

use battleship_core::{AnsweredMove, Report};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PartialStrike {
    /// The move, with fewer reports than it needs.
    pub given: AnsweredMove,
    /// The reports that Undo has taken back. The next to redo is the last.
    undone: Vec<Report>,
}

impl PartialStrike {
    pub fn new(given: AnsweredMove) -> Self {
        Self { given, undone: Vec::new() }
    }

    /// Takes back the last report, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        self.given.reports.pop().map(|report| self.undone.push(report)).is_some()
    }

    pub fn redo(&mut self) {
        self.given.reports.extend(self.undone.pop());
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }
}
