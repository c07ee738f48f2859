use battleship_engine::{Habits, PastGame};
use serde::{Deserialize, Serialize};

use super::{Document, Version, only_widens};
use crate::{game::memory::Memory, id::Id};

/// Version 2 allows any setup of a game record of version 2, and version 3 of one of version 3.
#[derive(Serialize, Deserialize)]
pub struct StoredMemory {
    #[serde(default)]
    pub version: Version,
    latest: Option<Id>,
    habits: Vec<PastGame>,
}

impl Document for Memory {
    type Shape = StoredMemory;
    const MIGRATIONS: &[fn(&mut StoredMemory)] = &[only_widens, only_widens];

    fn version(shape: &StoredMemory) -> Version {
        shape.version
    }

    fn to_shape(&self) -> StoredMemory {
        let habits = self.habits.all().to_vec();
        let version =
            Version::two_if(habits.iter().any(|game| game.fleet.setup().mode().is_none()))
                .or_for_new_rules(3, habits.iter().map(|game| game.fleet.setup()));
        StoredMemory { version, latest: self.latest, habits }
    }

    fn from_shape(shape: StoredMemory) -> Option<Self> {
        let mut habits = Habits::default();
        shape.habits.into_iter().for_each(|game| habits.learn(game));
        Some(Self { latest: shape.latest, habits })
    }
}
