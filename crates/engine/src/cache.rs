//! A bounded memory of results, by position.

use std::{collections::BTreeMap, mem};

use crate::position::Position;

/// The mode, then each shot's square and answer.
type Key = Vec<u8>;

/// Holds at most twice `GENERATION` values, and drops those not used for longest.
pub struct Cache<T, const GENERATION: usize> {
    recent: BTreeMap<Key, T>,
    older: BTreeMap<Key, T>,
}

impl<T, const GENERATION: usize> Default for Cache<T, GENERATION> {
    fn default() -> Self {
        Self { recent: BTreeMap::new(), older: BTreeMap::new() }
    }
}

impl<T: Clone, const GENERATION: usize> Cache<T, GENERATION> {
    pub fn get_or(&mut self, position: &Position, work_out: impl FnOnce() -> T) -> T {
        let key = key(position);
        if let Some(value) = self.recent.get(&key) {
            return value.clone();
        }
        let value = self.older.get(&key).cloned().unwrap_or_else(work_out);
        if self.recent.len() == GENERATION {
            self.older = mem::take(&mut self.recent);
        }
        self.recent.insert(key, value.clone());
        value
    }
}

fn key(position: &Position) -> Key {
    let mode = position.chart.mode;
    let shots = position.shots.iter().flat_map(|&(square, answer)| {
        [square as u8, mode.answers().take_while(|&other| other != answer).count() as u8]
    });
    [mode as u8].into_iter().chain(shots).collect()
}
