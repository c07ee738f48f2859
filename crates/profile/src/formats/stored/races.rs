use serde::{Deserialize, Serialize};

use super::{Document, Version};
use crate::{
    id::Id,
    progress::races::{Races, Run},
};

#[derive(Serialize, Deserialize)]
pub struct StoredRaces {
    version: Version,
    sent: Vec<Id>,
    /// Each race's id, when it ended, and the player's turns unless they gave up.
    runs: Vec<(Id, u32, Option<u16>)>,
}

impl Document for Races {
    type Shape = StoredRaces;
    const VERSION: Version = Version(1);

    fn version(shape: &StoredRaces) -> Version {
        shape.version
    }

    fn to_shape(&self) -> StoredRaces {
        let runs = self.runs.iter().map(|run| (run.id, run.time, run.turns)).collect();
        StoredRaces { version: Self::VERSION, sent: self.sent.clone(), runs }
    }

    fn from_shape(shape: StoredRaces) -> Option<Self> {
        let mut races = Self::default();
        shape.sent.into_iter().for_each(|id| races.send(id));
        shape.runs.into_iter().for_each(|(id, time, turns)| races.add(Run { time, id, turns }));
        Some(races)
    }
}
