use battleship_core::{Knowledge, Setup};
use serde::{Deserialize, Serialize};

use super::{Document, Version};
use crate::study::solver::Worksheet;

#[derive(Serialize, Deserialize)]
pub struct StoredWorksheet {
    #[serde(default)]
    version: Version,
    mode: Setup,
    positions: Vec<Knowledge>,
}

impl Document for Worksheet {
    type Shape = StoredWorksheet;
    const VERSION: Version = Version(4);

    fn version(shape: &StoredWorksheet) -> Version {
        shape.version
    }

    fn to_shape(&self) -> StoredWorksheet {
        StoredWorksheet {
            version: Self::VERSION,
            mode: self.setup,
            positions: self.positions.clone(),
        }
    }

    fn from_shape(shape: StoredWorksheet) -> Option<Self> {
        Some(Self { setup: shape.mode, positions: shape.positions })
    }
}
