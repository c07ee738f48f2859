use std::ops::Not;

use battleship_core::BySide;
use serde::{Deserialize, Serialize};

use super::{Document, Version, only_widens};
use crate::{
    date::Date,
    game::{against::Against, game_kind::GameKind},
    id::Id,
    name::Name,
    progress::player_record::{Entry, PlayerRecord, Recall, Repeat, Row, Totals},
};

/// Version 2 allows any game and live ones, and adds `repeats` and a game's `device`. Version 3
/// allows the rules of a game record of version 3.
#[derive(Serialize, Deserialize)]
pub struct StoredRecord {
    #[serde(default)]
    pub version: Version,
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
    recall: Option<(Id, usize)>,
    /// Left out where the totals leave no doubt of it.
    #[serde(skip_serializing_if = "Option::is_none")]
    device: Option<Id>,
    record: String,
}

impl Document for PlayerRecord {
    type Shape = StoredRecord;
    const MIGRATIONS: &[fn(&mut StoredRecord)] = &[only_widens, only_widens];

    fn version(shape: &StoredRecord) -> Version {
        shape.version
    }

    fn to_shape(&self) -> StoredRecord {
        let store = |entry: &Entry| StoredEntry {
            device: entry.device.filter(|_| self.only_device_for(entry) != entry.device),
            ..entry.into()
        };
        let games: Vec<_> = self.games.iter().map(store).collect();
        let version = Version::two_if(
            !self.repeats.is_empty()
                || games.iter().any(|game| game.device.is_some())
                || self
                    .rows
                    .iter()
                    .any(|row| row.kind.mode().is_none() || row.against == Against::Live),
        );
        StoredRecord {
            version: version.or_for_new_rules(3, self.rows.iter().map(|row| row.kind.setup())),
            device: self.device,
            totals: self.rows.iter().map(|&row| row.into()).collect(),
            repeats: self.repeats.iter().map(|repeat| (repeat.id, repeat.row.into())).collect(),
            games,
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
            recall: stored.recall.map(|(latest, games)| Recall { latest, games }),
            device: stored.device,
            record: stored.record,
        }
    }
}
