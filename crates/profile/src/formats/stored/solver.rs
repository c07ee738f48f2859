use battleship_core::{Knowledge, Setup};
use serde::{Deserialize, Serialize};

use super::{Document, Version, only_widens};
use crate::study::solver::Worksheet;

/// Version 2 allows any setup, and more than one position of each. Version 3 allows the setups
/// of a game record of version 3, with their moves.
#[derive(Serialize, Deserialize)]
pub struct StoredWorksheet {
    #[serde(default)]
    pub version: Version,
    mode: Setup,
    positions: Vec<Knowledge>,
}

impl Document for Worksheet {
    type Shape = StoredWorksheet;
    const MIGRATIONS: &[fn(&mut StoredWorksheet)] = &[only_widens, only_widens];

    fn version(shape: &StoredWorksheet) -> Version {
        shape.version
    }

    fn to_shape(&self) -> StoredWorksheet {
        let setups: Vec<_> = self.positions.iter().map(Knowledge::setup).collect();
        let has_twins = (0..setups.len()).any(|index| setups[..index].contains(&setups[index]));
        let has_new_setup = setups.iter().chain([&self.setup]).any(|setup| setup.mode().is_none());
        let version = Version::two_if(has_twins || has_new_setup)
            .or_for_new_rules(3, setups.into_iter().chain([self.setup]));
        StoredWorksheet { version, mode: self.setup, positions: self.positions.clone() }
    }

    fn from_shape(shape: StoredWorksheet) -> Option<Self> {
        Some(Self { setup: shape.mode, positions: shape.positions })
    }
}
