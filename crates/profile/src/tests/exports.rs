//! Reading an export, whatever has been done to it.

use proptest::sample::Index;
use serde_json::{Value, json};

use super::*;
use crate::formats::export::{self, ImportError};

const EXPORT: &str = include_str!("../../../../tests/fixtures/export-v1.json");
const VOYAGE: &str = include_str!("../../../../tests/fixtures/voyage-v3.json");

/// As a reply quotes it, broken every so many characters.
fn mailed(text: &str, width: usize) -> String {
    let letters: Vec<_> = text.chars().collect();
    let lines = letters.chunks(width).map(|line| format!("> {}\r\n", String::from_iter(line)));
    format!("Here it is:\r\n\r\n{}\r\nSent from my phone", lines.collect::<String>())
}

#[test]
fn an_export_that_is_not_in_unicode_is_named_as_that() {
    let check = |file: &[u8]| export::check_encoding(&String::from_utf8_lossy(file), file.len());
    let (before, after) = EXPORT.split_once("小波").unwrap();
    let in_gbk = [before.as_bytes(), &[0xd0, 0xa1, 0xb2, 0xa8], after.as_bytes()].concat();
    let unmarked_utf_16: Vec<_> = EXPORT.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for file in [in_gbk, unmarked_utf_16] {
        assert_eq!(check(&file), Err(ImportError::WrongEncoding));
    }
    let with_the_mark_in_a_name = EXPORT.replace("小波", "\u{fffd}");
    let cut_in_a_letter = &EXPORT.as_bytes()[..before.len() + 1];
    for file in [with_the_mark_in_a_name.as_bytes(), cut_in_a_letter, b"caf\xe9,1"] {
        assert_eq!(check(file), Ok(()));
    }
}

#[test]
fn an_export_saved_again_imports_the_same() {
    let pretty =
        serde_json::to_string_pretty(&serde_json::from_str::<Value>(EXPORT).unwrap()).unwrap();
    let escape = |unit| {
        if unit < 128 { char::from(unit as u8).to_string() } else { format!("\\u{unit:04x}") }
    };
    for file in [
        pretty.replace('\n', "\r\n").replace("  ", "\t"),
        EXPORT.encode_utf16().map(escape).collect(),
        format!("\u{feff}{EXPORT}\u{1a}"),
    ] {
        assert_eq!(export::read(&file).unwrap(), export::read(EXPORT).unwrap());
    }
}

#[test]
fn an_export_survives_a_mail_that_wraps_and_quotes_it() {
    for frozen in [EXPORT, VOYAGE] {
        let mut profile = export::read(frozen).unwrap();
        profile.settings.own_name = Name::new("> Ann Lee");
        for width in [7, 60, 72, 76, 78] {
            assert_eq!(
                export::read(&mailed(&export::write(&profile), width)).as_ref(),
                Ok(&profile)
            );
        }
    }
}

#[test]
fn a_released_export_that_was_wrapped_is_read_whole_or_not_at_all() {
    assert_eq!(export::read(&VOYAGE.replace(' ', "\n")).unwrap(), export::read(VOYAGE).unwrap());
    let broken_in_a_name = EXPORT.replace("小波", "Ann\nLee");
    assert_eq!(export::read(&broken_in_a_name), Err(ImportError::Wrapped));
    for width in 60..80 {
        let read = export::read(&mailed(EXPORT, width));
        assert!(read == export::read(EXPORT) || read == Err(ImportError::Wrapped), "{width}");
    }
}

#[test]
fn a_part_from_a_later_release_is_named_as_that() {
    let later = json!({ "version": 99, "shape": "of another day" });
    for part in ["/voyage", "/missions/0", "/saves/0", "/record", "/settings"] {
        for whole_part in [true, false] {
            let mut file: Value = serde_json::from_str(VOYAGE).unwrap();
            let part = file.pointer_mut(part).unwrap();
            if whole_part {
                *part = later.clone();
            } else {
                part["version"] = 99.into();
            }
            assert_eq!(export::read(&file.to_string()), Err(ImportError::Newer));
        }
    }
}

#[test]
fn each_fault_in_a_file_is_named() {
    let read = |text: &str| export::read(text).unwrap_err();
    assert_eq!(read(&" ".repeat(10_000_001)), ImportError::TooLarge);
    assert_eq!(read("name,score\n"), ImportError::NotAnExport);
    assert_eq!(read(&EXPORT[..EXPORT.find("totals").unwrap()]), ImportError::Damaged);
    assert_eq!(read(&EXPORT.replacen(r#""version":1"#, r#""version":99"#, 1)), ImportError::Newer);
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
        if let Ok(profile) = export::read(&String::from_utf8_lossy(&file)) {
            prop_assert!(profile.record.games().iter().all(|entry| entry.finished().is_some()));
        }
    }

    #[test]
    fn a_truncated_export_is_refused(cut: Index) {
        let file = EXPORT.trim_end();
        prop_assert!(export::read(&file[..file.floor_char_boundary(cut.index(file.len()))]).is_err());
    }
}
