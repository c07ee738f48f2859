use battleship_core::Setup;
use battleship_patrol::Logbook;
use serde::{Deserialize, Serialize, de::IgnoredAny};

use super::{
    Document, Header, Version,
    achievements::StoredAchievements,
    dailies::StoredDailies,
    lighthouses::StoredLighthouses,
    memory::StoredMemory,
    open,
    patrols::{StoredLogbook, StoredPatrol},
    puzzles::StoredPuzzles,
    races::StoredRaces,
    record::StoredRecord,
    save::StoredSave,
    settings::StoredSettings,
    solver::StoredWorksheet,
    voyage::{StoredMission, StoredVoyage},
};
use crate::{
    game::{memory::Memory, session::Session},
    progress::{
        achievements::Achievements,
        daily::Dailies,
        lighthouses::Lighthouses,
        patrols::PatrolSave,
        player_record::PlayerRecord,
        puzzles::Puzzles,
        races::Races,
        voyage::{MissionSave, Voyage},
    },
    settings::Settings,
    store::profile::Profile,
    study::solver::Worksheet,
};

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
    lighthouses: Option<StoredLighthouses>,
    logbook: Option<StoredLogbook>,
    #[serde(default)]
    patrols: Vec<StoredPatrol>,
    voyage: Option<StoredVoyage>,
    #[serde(default)]
    missions: Vec<StoredMission>,
    races: Option<StoredRaces>,
}

/// The version of each part, whatever its shape.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Parts {
    record: Option<Header>,
    dailies: Option<Header>,
    settings: Option<Header>,
    solver: Option<Header>,
    memories: Vec<(IgnoredAny, Header)>,
    saves: Vec<Header>,
    honours: Option<Header>,
    puzzles: Option<Header>,
    lighthouses: Option<Header>,
    voyage: Option<Header>,
    missions: Vec<Header>,
    logbook: Option<Header>,
    patrols: Vec<Header>,
    races: Option<Header>,
}

/// Whether an export holds a document from a later release.
pub fn has_newer_part(text: &str) -> bool {
    fn any_newer<T: Document>(parts: &[Header]) -> bool {
        parts.iter().any(|part| part.version > T::VERSION)
    }
    let parts: Parts = serde_json_wasm::from_str(text).unwrap_or_default();
    any_newer::<PlayerRecord>(parts.record.as_slice())
        || any_newer::<Dailies>(parts.dailies.as_slice())
        || any_newer::<Settings>(parts.settings.as_slice())
        || any_newer::<Worksheet>(parts.solver.as_slice())
        || parts.memories.iter().any(|(_, part)| part.version > Memory::VERSION)
        || any_newer::<Session>(&parts.saves)
        || any_newer::<Achievements>(parts.honours.as_slice())
        || any_newer::<Puzzles>(parts.puzzles.as_slice())
        || any_newer::<Lighthouses>(parts.lighthouses.as_slice())
        || any_newer::<Voyage>(parts.voyage.as_slice())
        || any_newer::<Logbook>(parts.logbook.as_slice())
        || any_newer::<PatrolSave>(&parts.patrols)
        || any_newer::<MissionSave>(&parts.missions)
        || any_newer::<Races>(parts.races.as_slice())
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
            lighthouses: Some(self.lighthouses.to_shape()),
            voyage: Some(self.voyage.to_shape()),
            logbook: Some(self.logbook.to_shape()),
            patrols: self.patrols.iter().map(Document::to_shape).collect(),
            missions: self.missions.iter().map(Document::to_shape).collect(),
            races: Some(self.races.to_shape()),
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
            lighthouses: shape.lighthouses.map(open).transpose().ok()?.unwrap_or_default(),
            voyage: shape.voyage.map(open).transpose().ok()?.unwrap_or_default(),
            logbook: shape.logbook.map(open).transpose().ok()?.unwrap_or_default(),
            patrols: shape
                .patrols
                .into_iter()
                .map(|save| open(save).ok())
                .collect::<Option<_>>()?,
            missions: shape
                .missions
                .into_iter()
                .map(|save| open(save).ok())
                .collect::<Option<_>>()?,
            races: shape.races.map(open).transpose().ok()?.unwrap_or_default(),
            memories: shape.memories.into_iter().map(memory).collect::<Option<_>>()?,
            saves: shape.saves.into_iter().map(|save| open(save).ok()).collect::<Option<_>>()?,
        })
    }
}
