//! The player's record, and exports.

use battleship_core::Mode;
use battleship_engine::{Habits, Level};
use proptest::{prelude::*, sample::Index};

use super::*;
use crate::model::{
    archive::{Archive, ImportError},
    logbook::Logbook,
    rival::Against,
};

const EXPORT: &str = include_str!("../../../tests/fixtures/export-v1.json");

fn logbook(device: u64, games: std::ops::Range<u64>) -> Logbook {
    let mut logbook = Logbook::default();
    for seed in games {
        logbook.file(&finished(seed, Mode::Planes, friends("Ann")), seed as u32, Id(device));
    }
    logbook
}

fn games_played(logbook: &Logbook) -> u32 {
    logbook.totals(Mode::Planes, Against::Friend).games
}

#[test]
fn a_game_is_counted_once() {
    let mut record = logbook(1, 0..3);
    record.file(&finished(2, Mode::Planes, friends("Ann")), 9, Id(1));
    assert_eq!(record, logbook(1, 0..3));
}

#[test]
fn totals_outlive_the_games_kept_in_full() {
    let record = logbook(1, 0..1005);
    assert_eq!((games_played(&record), record.games().len()), (1005, 1000));
    assert_eq!(record.games()[0].id, Id(5));
}

#[test]
fn merging_adds_each_device_once_whichever_export_comes_first() {
    let mut record = logbook(1, 0..3);
    assert_eq!(record.merge(logbook(2, 10..15)), 5);
    let merged = record.clone();
    for stale in [logbook(2, 10..15), logbook(2, 10..12), logbook(1, 0..2)] {
        assert_eq!(record.merge(stale), 0);
    }
    assert_eq!(record, merged);
    assert_eq!((games_played(&record), record.games().len()), (8, 8));
}

#[test]
fn review_rebuilds_exactly_what_admiral_remembered() {
    let (mut record, mut memory) = (Logbook::default(), Memory::default());
    for seed in 0..Habits::CAPACITY as u64 + 3 {
        let session = finished(seed, Mode::Classic, admiral(memory.clone()));
        record.file(&session, 0, Id(1));
        assert_eq!(record.memory_during(record.entry(session.id).unwrap()), memory);
        memory.learn(session.id, session.game().unwrap());
    }
    assert_eq!(memory.habits.lessons(Mode::Classic).count(), Habits::CAPACITY);
}

#[test]
fn admiral_learns_nothing_from_an_unfinished_game() {
    let mut memory = Memory::default();
    memory.learn(Id(1), battle(1, Mode::Classic, admiral(Memory::default()), 9).game().unwrap());
    assert_eq!(memory, Memory::default());
}

#[test]
fn an_export_of_version_1_opens_whole() {
    let archive = Archive::read(EXPORT.as_bytes()).unwrap();
    assert_eq!(archive.record.totals(Mode::Classic, Against::Computer(Level::Admiral)).games, 2);
    let written: serde_json::Value =
        serde_json::from_str(&crate::model::document::encode(&archive)).unwrap();
    assert_eq!(written, serde_json::from_str::<serde_json::Value>(EXPORT).unwrap());
}

#[test]
fn an_export_saved_again_imports_the_same() {
    let sorted = serde_json::from_str::<serde_json::Value>(EXPORT).unwrap();
    let pretty = serde_json::to_string_pretty(&sorted).unwrap();
    let marked = format!("\u{feff}{EXPORT}");
    let escape = |unit| {
        if unit < 128 { char::from(unit as u8).to_string() } else { format!("\\u{unit:04x}") }
    };
    for file in [
        pretty.replace('\n', "\r\n").replace("  ", "\t").into_bytes(),
        EXPORT.encode_utf16().map(escape).collect::<String>().into_bytes(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        EXPORT.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.into_bytes(),
    ] {
        assert_eq!(Archive::read(&file).unwrap(), Archive::read(EXPORT.as_bytes()).unwrap());
    }
}

#[test]
fn each_fault_in_a_file_is_named() {
    let read = |text: &str| Archive::read(text.as_bytes()).unwrap_err();
    assert_eq!(read(&" ".repeat(10_000_001)), ImportError::TooLarge);
    assert_eq!(read("name,score\n"), ImportError::NotAnExport);
    assert_eq!(read(&EXPORT[..EXPORT.find("totals").unwrap()]), ImportError::Damaged);
    assert_eq!(read(&EXPORT.replacen(r#""version":1"#, r#""version":2"#, 1)), ImportError::Newer);
    assert_eq!(
        read(&EXPORT.replacen(r#""record":"AQ"#, r#""record":"AQAA"#, 1)),
        ImportError::IllegalGame(1)
    );
    let nested =
        format!(r#"{{"format":"battleship-export","version":1,"x":{}"#, "[".repeat(100_000));
    assert_eq!(read(&nested), ImportError::Damaged);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, ..seeded() })]

    #[test]
    fn an_altered_export_is_refused_or_holds_only_legal_games(at: Index, byte: u8) {
        let mut file = EXPORT.as_bytes().to_vec();
        *at.get_mut(&mut file) = byte;
        if let Ok(archive) = Archive::read(&file) {
            prop_assert!(archive.record.games().iter().all(|entry| entry.finished().is_some()));
        }
    }

    #[test]
    fn a_truncated_export_is_refused(cut: Index) {
        let file = EXPORT.trim_end().as_bytes();
        prop_assert!(Archive::read(&file[..cut.index(file.len())]).is_err());
    }
}
