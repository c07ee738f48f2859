use std::ops::Not;

use battleship_core::BySide;
use battleship_voyage::Mission;
use serde::{Deserialize, Serialize};

use super::{Document, Version};
use crate::{
    date::Date,
    game::{against::Against, game_kind::GameKind},
    id::Id,
    name::Name,
    progress::player_record::{Entry, PlayerRecord, Recall, Repeat, Row, Totals},
};

#[derive(Serialize, Deserialize)]
pub struct StoredRecord {
    #[serde(default)]
    version: Version,
    device: Option<Id>,
    totals: Vec<StoredRow>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    repeats: Vec<(Id, StoredRow)>,
    games: Vec<StoredEntry>,
}

#[derive(Serialize, Deserialize)]
struct StoredRow {
    device: Option<Id>,
    mode: GameKind,
    against: Against,
    #[serde(with = "StoredTotals")]
    totals: Totals,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Totals")]
struct StoredTotals {
    games: u32,
    wins: u32,
    cleared: u32,
    shots: u32,
    best: Option<u16>,
}

#[derive(Serialize, Deserialize)]
struct StoredEntry {
    id: Id,
    time: u32,
    mode: GameKind,
    against: Against,
    won: bool,
    shots: u16,
    #[serde(skip_serializing_if = "Option::is_none")]
    names: Option<BySide<Name>>,
    #[serde(default, skip_serializing_if = "Not::not")]
    hinted: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    by_surrender: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    date: Option<Date>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mission: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    invite: Option<Id>,
    #[serde(skip_serializing_if = "Option::is_none")]
    recall: Option<(Id, usize)>,
    /// Where it is missing, the totals tell it.
    #[serde(skip_serializing_if = "Option::is_none")]
    device: Option<Id>,
    record: String,
}

impl Document for PlayerRecord {
    type Shape = StoredRecord;
    const VERSION: Version = Version(4);

    fn version(shape: &StoredRecord) -> Version {
        shape.version
    }

    fn to_shape(&self) -> StoredRecord {
        StoredRecord {
            version: Self::VERSION,
            device: self.device,
            totals: self.rows.iter().map(|&row| row.into()).collect(),
            repeats: self.repeats.iter().map(|repeat| (repeat.id, repeat.row.into())).collect(),
            games: self.games.iter().map(StoredEntry::from).collect(),
        }
    }

    fn from_shape(shape: StoredRecord) -> Option<Self> {
        let mut record = Self {
            device: shape.device,
            rows: shape.totals.into_iter().map(Row::from).collect(),
            repeats: shape
                .repeats
                .into_iter()
                .map(|(id, row)| Repeat { id, row: row.into() })
                .collect(),
            games: Vec::new(),
        };
        for entry in shape.games.into_iter().map(Entry::from) {
            let device = entry.device.or_else(|| record.only_device_for(&entry));
            record.games.push(Entry { device, ..entry });
        }
        Some(record)
    }
}

impl From<Row> for StoredRow {
    fn from(Row { device, kind, against, totals }: Row) -> Self {
        Self { device, mode: kind, against, totals }
    }
}

impl From<StoredRow> for Row {
    fn from(StoredRow { device, mode, against, totals }: StoredRow) -> Self {
        Self { device, kind: mode, against, totals }
    }
}

impl From<&Entry> for StoredEntry {
    fn from(entry: &Entry) -> Self {
        Self {
            id: entry.id,
            time: entry.time,
            mode: entry.kind,
            against: entry.against,
            won: entry.won,
            shots: entry.shots,
            names: Some(entry.names.clone()).filter(|names| *names != BySide::default()),
            hinted: entry.hinted,
            by_surrender: entry.by_surrender,
            date: entry.date,
            mission: entry.mission.map(|it| it.to_string()),
            invite: entry.invite,
            recall: entry.recall.map(|recall| (recall.latest, recall.games)),
            device: entry.device,
            record: entry.record.clone(),
        }
    }
}

impl From<StoredEntry> for Entry {
    fn from(stored: StoredEntry) -> Self {
        Self {
            id: stored.id,
            time: stored.time,
            kind: stored.mode,
            against: stored.against,
            won: stored.won,
            shots: stored.shots,
            names: stored.names.unwrap_or_default(),
            hinted: stored.hinted,
            by_surrender: stored.by_surrender,
            date: stored.date,
            mission: stored.mission.as_deref().and_then(Mission::find),
            invite: stored.invite,
            recall: stored.recall.map(|(latest, games)| Recall { latest, games }),
            device: stored.device,
            record: stored.record,
        }
    }
}
