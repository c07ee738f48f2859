use battleship_core::Mode;
use serde::{Deserialize, Serialize};

use super::{Document, Version};
use crate::model::{
    daily::{Attempt, Dailies, Daily},
    date::Date,
};

#[derive(Serialize, Deserialize)]
pub struct StoredDailies {
    #[serde(default)]
    version: Version,
    attempts: Vec<StoredAttempt>,
}

#[derive(Serialize, Deserialize)]
struct StoredAttempt {
    date: Date,
    mode: Mode,
    shots: u16,
    solved: bool,
    par: Option<u16>,
}

impl Document for Dailies {
    type Shape = StoredDailies;

    fn version(shape: &StoredDailies) -> Version {
        shape.version
    }

    fn to_shape(&self) -> StoredDailies {
        let store = |&Attempt { daily: Daily { date, mode }, shots, solved, par }| StoredAttempt {
            date,
            mode,
            shots,
            solved,
            par,
        };
        StoredDailies { version: Version(1), attempts: self.attempts.iter().map(store).collect() }
    }

    fn from_shape(shape: StoredDailies) -> Option<Self> {
        let read = |StoredAttempt { date, mode, shots, solved, par }| Attempt {
            daily: Daily { date, mode },
            shots,
            solved,
            par,
        };
        Some(Self { attempts: shape.attempts.into_iter().map(read).collect() })
    }
}
