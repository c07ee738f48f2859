use battleship_engine::{Habits, PastGame};
use serde::{Deserialize, Serialize};

use super::{Document, Version};
use crate::{game::memory::Memory, id::Id};

#[derive(Serialize, Deserialize)]
pub struct StoredMemory {
    #[serde(default)]
    version: Version,
    latest: Option<Id>,
    habits: Vec<PastGame>,
}

impl Document for Memory {
    type Shape = StoredMemory;
    const VERSION: Version = Version(4);

    fn version(shape: &StoredMemory) -> Version {
        shape.version
    }

    fn to_shape(&self) -> StoredMemory {
        StoredMemory {
            version: Self::VERSION,
            latest: self.latest,
            habits: self.habits.all().to_vec(),
        }
    }

    fn from_shape(shape: StoredMemory) -> Option<Self> {
        let mut habits = Habits::default();
        shape.habits.into_iter().for_each(|game| habits.learn(game));
        Some(Self { latest: shape.latest, habits })
    }
}
