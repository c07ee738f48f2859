//! Each of these documents also holds a few facts that follow from the rest. Home reads those
//! alone, and so needs none of Patrol's code.

use battleship_core::Square;
use battleship_patrol::Logbook;
use serde::{Deserialize, Serialize};

use super::{Document, Version};
use crate::{
    date::Date,
    id::Id,
    input::pencil::Pencil,
    progress::patrols::{PatrolSave, PatrolStanding, PatrolSummary},
};

#[derive(Serialize, Deserialize)]
pub struct StoredPatrol {
    version: Version,
    id: Id,
    patrol: String,
    /// The hunt that it has reached, until it is over.
    hunt: Option<usize>,
    day: Option<Date>,
    rival: Option<String>,
    suspected: Vec<Square>,
    ruled_out: Vec<Square>,
}

#[derive(Serialize, Deserialize)]
pub struct StoredLogbook {
    version: Version,
    entries: String,
    most_hunts: Option<usize>,
    days: Vec<Date>,
}

/// `None` unless the text is of a patrol that is under way.
pub fn patrol_standing(text: &str) -> Option<PatrolStanding> {
    let StoredPatrol { id, hunt, day, .. } = serde_json_wasm::from_str(text).ok()?;
    Some(PatrolStanding { id, hunt: hunt?, day })
}

pub fn patrol_summary(logbook: &str) -> Option<PatrolSummary> {
    let StoredLogbook { most_hunts, days, .. } = serde_json_wasm::from_str(logbook).ok()?;
    Some(PatrolSummary { most_hunts, days })
}

impl Document for PatrolSave {
    type Shape = StoredPatrol;
    const VERSION: Version = Version(1);

    fn version(shape: &StoredPatrol) -> Version {
        shape.version
    }

    fn to_shape(&self) -> StoredPatrol {
        let Pencil { suspected, ruled_out, .. } = self.pencil.clone();
        StoredPatrol {
            version: Self::VERSION,
            id: self.id,
            patrol: self.patrol.to_string(),
            hunt: (!self.is_over()).then(|| self.patrol.view().hunt),
            day: self.day,
            rival: self.rival.as_ref().map(ToString::to_string),
            suspected,
            ruled_out,
        }
    }

    fn from_shape(shape: StoredPatrol) -> Option<Self> {
        let StoredPatrol { id, patrol, day, rival, suspected, ruled_out, .. } = shape;
        let rival = rival.map(|code| code.parse()).transpose().ok()?;
        let pencil = Pencil { suspected, ruled_out, trials: Vec::new() };
        Some(Self { id, patrol: patrol.parse().ok()?, day, rival, pencil })
    }
}

impl Document for Logbook {
    type Shape = StoredLogbook;
    const VERSION: Version = Version(1);

    fn version(shape: &StoredLogbook) -> Version {
        shape.version
    }

    fn to_shape(&self) -> StoredLogbook {
        let PatrolSummary { most_hunts, days } = PatrolSummary::of(self);
        StoredLogbook { version: Self::VERSION, entries: self.to_string(), most_hunts, days }
    }

    fn from_shape(shape: StoredLogbook) -> Option<Self> {
        shape.entries.parse().ok()
    }
}
