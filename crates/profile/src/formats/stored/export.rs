use battleship_core::Setup;
use serde::{Deserialize, Serialize};

use super::{
    Document, Version,
    achievements::StoredAchievements,
    dailies::StoredDailies,
    memory::StoredMemory,
    open,
    puzzles::StoredPuzzles,
    record::StoredRecord,
    save::StoredSave,
    settings::StoredSettings,
    solver::StoredWorksheet,
    voyage::{StoredMission, StoredVoyage},
};
use crate::store::profile::Profile;

pub const FORMAT: &str = "battleship-export";

/// Each part has a version of its own.
#[derive(Serialize, Deserialize)]
pub struct StoredExport {
    version: Version,
    format: String,
    record: StoredRecord,
    dailies: StoredDailies,
    settings: StoredSettings,
    solver: Option<StoredWorksheet>,
    memories: Vec<(Setup, StoredMemory)>,
    saves: Vec<StoredSave>,
    #[serde(rename = "honours")]
    achievements: Option<StoredAchievements>,
    puzzles: Option<StoredPuzzles>,
    voyage: Option<StoredVoyage>,
    #[serde(default)]
    missions: Vec<StoredMission>,
}

impl Document for Profile {
    type Shape = StoredExport;
    const VERSION: Version = Version(4);

    fn version(shape: &StoredExport) -> Version {
        shape.version
    }

    fn to_shape(&self) -> StoredExport {
        StoredExport {
            version: Self::VERSION,
            format: FORMAT.to_owned(),
            record: self.record.to_shape(),
            dailies: self.dailies.to_shape(),
            settings: self.settings.to_shape(),
            solver: Some(self.solver.to_shape()),
            memories: self.memories.iter().map(|(setup, it)| (*setup, it.to_shape())).collect(),
            saves: self.saves.iter().map(Document::to_shape).collect(),
            achievements: Some(self.achievements.to_shape()),
            puzzles: Some(self.puzzles.to_shape()),
            voyage: Some(self.voyage.to_shape()),
            missions: self.missions.iter().map(Document::to_shape).collect(),
        }
    }

    fn from_shape(shape: StoredExport) -> Option<Self> {
        let memory = |(setup, memory)| Some((setup, open(memory).ok()?));
        (shape.format == FORMAT).then_some(Self {
            record: open(shape.record).ok()?,
            dailies: open(shape.dailies).ok()?,
            settings: open(shape.settings).ok()?,
            solver: shape.solver.map(open).transpose().ok()?.unwrap_or_default(),
            achievements: shape.achievements.map(open).transpose().ok()?.unwrap_or_default(),
            puzzles: shape.puzzles.map(open).transpose().ok()?.unwrap_or_default(),
            voyage: shape.voyage.map(open).transpose().ok()?.unwrap_or_default(),
            missions: shape
                .missions
                .into_iter()
                .map(|save| open(save).ok())
                .collect::<Option<_>>()?,
            memories: shape.memories.into_iter().map(memory).collect::<Option<_>>()?,
            saves: shape.saves.into_iter().map(|save| open(save).ok()).collect::<Option<_>>()?,
        })
    }
}
