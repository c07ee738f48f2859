//! A bounded memory of results, by position.

use std::{collections::BTreeMap, mem};

use battleship_core::{Answer, Setup};

use crate::{
    position::{Fired, Position},
    sounding::Sounding,
};

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Key {
    /// Two bytes a shot.
    shots: Vec<u8>,
    soundings: Vec<Sounding>,
    setup: Setup,
}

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
    let shots = position.shots.iter().flat_map(|&Fired { square, answer }| {
        let answer = match answer {
            Answer::Miss => 0,
            Answer::Hit => 1,
            Answer::Nose => 2,
            Answer::Sunk(class) => 16 + class as u8,
            Answer::NamedHit(class) => 32 + class as u8,
        };
        [square as u8, answer]
    });
    Key {
        shots: shots.collect(),
        soundings: position.heard.clone(),
        setup: position.geometry.setup,
    }
}
