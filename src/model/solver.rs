use battleship_core::{Knowledge, Mode, Shot};
use serde::{Deserialize, Serialize};

use super::document::Document;

/// The answers entered in the solver. Each mode keeps its own, so that switching loses none.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Worksheet {
    pub mode: Mode,
    positions: Vec<Knowledge>,
}

impl Default for Worksheet {
    fn default() -> Self {
        Self { mode: Mode::Classic, positions: Vec::new() }
    }
}

impl Document for Worksheet {}

impl Worksheet {
    pub fn knowledge(&self) -> Knowledge {
        let kept = self.positions.iter().find(|position| position.mode() == self.mode);
        kept.cloned().unwrap_or_else(|| Knowledge::new(self.mode))
    }

    /// Adds an answer, or corrects the one that its square already has.
    pub fn enter(&mut self, shot: Shot) {
        self.edit(|shots| match shots.iter_mut().find(|old| old.square == shot.square) {
            Some(old) => *old = shot,
            None => shots.push(shot),
        });
    }

    pub fn remove_last(&mut self) {
        self.edit(|shots| shots.truncate(shots.len().saturating_sub(1)));
    }

    pub fn clear(&mut self) {
        self.edit(Vec::clear);
    }

    fn edit(&mut self, change: impl FnOnce(&mut Vec<Shot>)) {
        let mut shots = self.knowledge().shots().to_vec();
        change(&mut shots);
        if let Ok(edited) = Knowledge::from_shots(self.mode, &shots) {
            self.positions.retain(|position| position.mode() != self.mode);
            self.positions.push(edited);
        }
    }
}
