//! What is stored, and the daily puzzle.

use battleship_patrol::Logbook;
use proptest::sample::Index;

use super::*;
use crate::{
    formats::stored::{Document, Unreadable, decode, encode},
    progress::{
        achievements::Achievements,
        bookmarks::Bookmarks,
        daily::{Dailies, FirstTry},
        lighthouses::Lighthouses,
        patrols::PatrolSave,
        player_record::PlayerRecord,
        puzzles::Puzzles,
        races::Races,
        streak::Streak,
        voyage::{MissionSave, Voyage},
    },
    settings::Settings,
    store::profile::Profile,
    study::solver::{History, Worksheet},
};

/// Reads a document, and checks that writing it again loses nothing.
fn reads_whole<T: Document>(stored: &Value) {
    let document: T = decode(&stored.to_string()).unwrap();
    assert_nothing_lost(stored, &json(&encode(&document)));
}

#[test]
fn frozen_puzzles_late_hunts_and_edits_open_whole() {
    let frozen: serde_json::Value =
        serde_json::from_str(include_str!("../../../../tests/fixtures/practice-v1.json")).unwrap();
    reads_whole::<Puzzles>(&frozen["puzzles"]);
    reads_whole::<Dailies>(&frozen["dailies"]);
    let history: History = decode(&frozen["edits"].to_string()).unwrap();
    let with_semicolons = frozen["edits"].to_string().replace("A1 miss,B2 hit", "A1 miss;B2 hit;");
    assert_nothing_lost(&json(&with_semicolons), &json(&encode(&history)));
}

#[test]
fn the_language_of_version_1_becomes_a_tag() {
    let settings: Settings = decode(r#"{"version":1,"mode":"1986","language":"chinese"}"#).unwrap();
    assert_eq!(settings.language.as_deref(), Some("zh-Hans"));

    let settings = Settings { games: vec!["7x7:4,3".parse().unwrap()], ..settings };
    let written = encode(&settings);
    assert!(written.contains(r#""language":"zh-Hans""#));
    assert_eq!(decode(&written), Ok(settings));
}

fn every_document_reads_whole(storage: &str) {
    let storage: serde_json::Map<_, _> = serde_json::from_str(storage).unwrap();
    for (key, stored) in &storage {
        match key.split('.').nth(1).unwrap() {
            "bookmarks" => reads_whole::<Bookmarks>(stored),
            "dailies" => reads_whole::<Dailies>(stored),
            "edits" => reads_whole::<History>(stored),
            "honours" => reads_whole::<Achievements>(stored),
            "lighthouses" => reads_whole::<Lighthouses>(stored),
            "logbook" => reads_whole::<Logbook>(stored),
            "memory" => reads_whole::<Memory>(stored),
            "mission" => reads_whole::<MissionSave>(stored),
            "patrol" => reads_whole::<PatrolSave>(stored),
            "puzzles" => reads_whole::<Puzzles>(stored),
            "races" => reads_whole::<Races>(stored),
            "record" => reads_whole::<PlayerRecord>(stored),
            "save" => reads_whole::<Session>(stored),
            "settings" => reads_whole::<Settings>(stored),
            "solver" => reads_whole::<Worksheet>(stored),
            "voyage" => reads_whole::<Voyage>(stored),
            other => panic!("no reader for {other}"),
        }
    }
}

#[test]
fn everything_stored_by_version_1_opens_whole() {
    every_document_reads_whole(include_str!("../../../../tests/fixtures/storage-v1.json"));
}

#[test]
fn every_try_stored_by_version_3_opens_whole() {
    let storage: serde_json::Map<_, _> =
        serde_json::from_str(include_str!("../../../../tests/fixtures/storage-v3.json")).unwrap();
    for (key, stored) in &storage {
        match key.split('.').collect::<Vec<_>>()[1..] {
            ["save", ..] => reads_whole::<Session>(stored),
            ["settings"] => reads_whole::<Settings>(stored),
            ["puzzles"] => reads_whole::<Puzzles>(stored),
            ["mission", _] => {
                let save: MissionSave = decode(&stored.to_string()).unwrap();
                assert!(save.attempt.has_begun() && !save.is_counted, "{key}");
            }
            ["voyage"] => assert_eq!(decode::<Voyage>(&stored.to_string()).unwrap().stars(), 27),
            _ => panic!("no reader for {key}"),
        }
    }
}

#[test]
fn everything_stored_and_exported_by_version_4_opens_whole() {
    every_document_reads_whole(include_str!("../../../../tests/fixtures/storage-v4.json"));
    reads_whole::<Profile>(&json(include_str!("../../../../tests/fixtures/export-v4.json")));
}

#[test]
fn everything_stored_by_version_2_opens_whole() {
    let export = include_str!("../../../../tests/fixtures/export-v2.json");
    let profile: Profile = decode(export).unwrap();
    let mut expected = json(export);
    // Its games are read again for the medals that they earn today.
    expected["honours"]["games_read"] = 0.into();
    assert_nothing_lost(&expected, &json(&encode(&profile)));
    assert_eq!(profile.achievements.stars("quick".parse().unwrap(), Level::Easy), 3);
    assert!(profile.record.games().iter().all(|entry| entry.finished().is_some()));
    assert!(profile.saves.iter().any(|save| save.info().rules.to_string() == "salvo"));
}

#[test]
fn a_pass_and_play_save_of_version_1_opens_whole() {
    let stored = include_str!("../../../../tests/fixtures/pass-and-play-v1.json");
    reads_whole::<Session>(&serde_json::from_str(stored).unwrap());
    let session = decode::<Session>(stored).unwrap();
    assert_eq!(session.info().series, Some(Series::default()));
    assert_eq!(session.finished().unwrap().outcome().winner, Side::Two);
}

#[test]
fn a_newer_save_is_told_from_a_damaged_one() {
    assert_eq!(decode::<Session>(r#"{"new":[1.5,{}],"version":99}"#), Err(Unreadable::Newer));
    let save = encode(&played(friends(1, CLASSIC, "Ann"), 1, 5));
    assert_eq!(decode::<Session>(&from_the_future(&save)), Err(Unreadable::Newer));
    assert_eq!(decode::<Session>(r#"{"version":1}"#), Err(Unreadable::Damaged));
}

#[test]
fn a_save_whose_parts_disagree_is_damaged() {
    let save = encode(&played(friends(1, CLASSIC, "Ann"), 1, 5));
    let altered = save.replace(r#""mode":"classic""#, r#""mode":"1986""#);
    assert_eq!(decode::<Session>(&altered), Err(Unreadable::Damaged));
}

#[test]
fn names_are_short_and_plain() {
    assert_eq!(Name::new("  <b>Ann</b>\u{202e}\n").as_str(), "<b>Ann</b>");
    assert_eq!(Name::new(&"😀".repeat(30)).as_str(), "😀".repeat(24));
}

#[test]
fn daily_fleets_never_change() {
    let pinned = |day, mode| {
        let fleet = Daily { date: date(day), mode }.fleet();
        fleet.units().map(|(_, at)| at.to_string()).collect::<Vec<_>>().join(", ")
    };
    assert_eq!(pinned("2027-01-31", Mode::Classic), "F5 up, F3 left, D1 left, F10 left, D6 left");
    assert_eq!(pinned("2027-02-01", Mode::Classic), "B3 left, G4 up, H1 left, D6 up, H7 up");
    assert_eq!(pinned("2028-02-29", Mode::Planes), "C4 down, H2 up, G7 up");
    assert_eq!(pinned("2028-02-29", Mode::Planes10), "G2 up, H10 down, C5 up");
    assert_eq!(
        pinned("2030-12-31", Mode::Retro),
        "X3 up, P7 left, O8 left, H4 left, E5 left, A5 left, Z7 up, K7 up, K2 up"
    );
}

#[test]
fn a_streak_survives_midnight_and_a_clock_set_back_but_not_a_missed_day() {
    let mut dailies = Dailies::default();
    for day in ["2026-12-28", "2026-12-30", "2026-12-31", "2027-01-01"] {
        dailies.add(FirstTry {
            daily: Daily { date: date(day), mode: Mode::Classic },
            shots: 50,
            solved: true,
            par: None,
            is_late: false,
        });
    }
    for (today, streak) in
        [("2027-01-01", 3), ("2027-01-02", 3), ("2026-06-01", 3), ("2027-01-03", 0)]
    {
        assert_eq!(Streak::of(&dailies, &Puzzles::default()).days(date(today)), streak, "{today}");
    }
}

#[test]
fn only_the_first_try_at_a_daily_is_scored() {
    let daily = Daily { date: date("2027-01-01"), mode: Mode::Planes };
    let first = FirstTry { daily, shots: 20, solved: true, par: None, is_late: false };
    let mut dailies = Dailies::default();
    dailies.add(first);
    dailies.add(FirstTry { shots: 3, par: Some(12), ..first });
    assert_eq!(dailies.attempt(daily), Some(FirstTry { par: Some(12), ..first }));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_save_survives_a_round_trip(session in any_session()) {
        prop_assert_eq!(decode(&encode(&session)), Ok(session));
    }

    #[test]
    fn a_truncated_save_is_damaged(session in any_session(), cut: Index) {
        let save = encode(&session);
        let cut = &save[..save.floor_char_boundary(cut.index(save.len()))];
        prop_assert_eq!(decode::<Session>(cut), Err(Unreadable::Damaged));
    }

    #[test]
    fn an_altered_save_is_refused_or_can_be_played(session in any_session(), at: Index, byte in 32..127u8) {
        let mut bytes = encode(&session).into_bytes();
        *at.get_mut(&mut bytes) = byte;
        if let Ok(mut altered) = decode::<Session>(&String::from_utf8_lossy(&bytes))
            && let (Some(side), Some(battle)) = (altered.to_act(), altered.battle())
        {
            let squares = battle.knowledge(side).unwrap().unshot().take(battle.volley_size()).collect();
            prop_assert!(altered.apply(Action::Play(side, Move::Volley(squares))));
        }
    }
}
