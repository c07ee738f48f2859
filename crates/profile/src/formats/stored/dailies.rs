use std::ops::Not;

use battleship_core::Mode;
use serde::{Deserialize, Serialize};

use super::{Document, Version};
use crate::{
    date::Date,
    progress::daily::{Dailies, Daily, FirstTry},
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
    #[serde(default, skip_serializing_if = "Not::not")]
    late: bool,
}

impl Document for Dailies {
    type Shape = StoredDailies;
    const VERSION: Version = Version(3);

    fn version(shape: &StoredDailies) -> Version {
        shape.version
    }

    fn to_shape(&self) -> StoredDailies {
        let store = |&FirstTry { daily: Daily { date, mode }, shots, solved, par, is_late }| {
            StoredAttempt { date, mode, shots, solved, par, late: is_late }
        };
        StoredDailies {
            version: Self::VERSION,
            attempts: self.attempts.iter().map(store).collect(),
        }
    }

    fn from_shape(shape: StoredDailies) -> Option<Self> {
        let read = |StoredAttempt { date, mode, shots, solved, par, late }| FirstTry {
            daily: Daily { date, mode },
            shots,
            solved,
            par,
            is_late: late,
        };
        Some(Self { attempts: shape.attempts.into_iter().map(read).collect() })
    }
}
