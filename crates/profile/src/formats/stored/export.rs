use battleship_core::Setup;
use serde::{Deserialize, Serialize};

use super::{
    Document, Version,
    achievements::StoredAchievements,
    dailies::StoredDailies,
    memory::StoredMemory,
    only_widens, open,
    puzzles::StoredPuzzles,
    record::StoredRecord,
    save::StoredSave,
    settings::StoredSettings,
    solver::StoredWorksheet,
    voyage::{StoredMission, StoredVoyage},
};
use crate::{
    progress::{puzzles::Puzzles, voyage::Voyage},
    store::profile::Profile,
};

pub const FORMAT: &str = "battleship-export";

/// Each part has its own version, and the whole has the highest of them. Version 2 adds `honours`
/// and `puzzles`, and version 3 `voyage` and `missions`.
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
    #[serde(rename = "honours", skip_serializing_if = "Option::is_none")]
    achievements: Option<StoredAchievements>,
    #[serde(skip_serializing_if = "Option::is_none")]
    puzzles: Option<StoredPuzzles>,
    #[serde(skip_serializing_if = "Option::is_none")]
    voyage: Option<StoredVoyage>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    missions: Vec<StoredMission>,
}

impl Document for Profile {
    type Shape = StoredExport;
    const MIGRATIONS: &[fn(&mut StoredExport)] = &[only_widens, only_widens];

    fn version(shape: &StoredExport) -> Version {
        shape.version
    }

    fn to_shape(&self) -> StoredExport {
        let (record, settings, solver) =
            (self.record.to_shape(), self.settings.to_shape(), self.solver.to_shape());
        let memories: Vec<_> =
            self.memories.iter().map(|(setup, memory)| (*setup, memory.to_shape())).collect();
        let saves: Vec<_> = self.saves.iter().map(Document::to_shape).collect();
        let achievements = (!self.achievements.is_empty()).then(|| self.achievements.to_shape());
        let puzzles = (self.puzzles != Puzzles::default()).then(|| self.puzzles.to_shape());
        let dailies = self.dailies.to_shape();
        let voyage = (self.voyage != Voyage::default()).then(|| self.voyage.to_shape());
        let missions: Vec<_> = self.missions.iter().map(Document::to_shape).collect();
        let has_new_part = voyage.is_some()
            || !missions.is_empty()
            || achievements.as_ref().is_some_and(|it| it.version > Version(1));
        let versions = memories
            .iter()
            .map(|(_, memory)| memory.version)
            .chain(saves.iter().map(|save| save.version))
            .chain(has_new_part.then_some(Version(3)))
            .chain([dailies.version, Version::two_if(achievements.is_some() || puzzles.is_some())]);
        StoredExport {
            version: versions
                .fold(record.version.max(settings.version).max(solver.version), Ord::max),
            format: FORMAT.to_owned(),
            record,
            dailies,
            settings,
            solver: Some(solver),
            memories,
            saves,
            achievements,
            puzzles,
            voyage,
            missions,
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
