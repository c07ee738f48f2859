//! The player's record.

use battleship_engine::{Engine, Habits, Reply};

use super::*;
use crate::{
    formats::{export, stored},
    game::against::Against,
    progress::{
        player_record::{Entry, PlayerRecord},
        races::Races,
    },
    store::retention,
};

const EXPORT: &str = include_str!("../../../../tests/fixtures/export-v1.json");

fn entry(seed: u64, time: u32) -> Entry {
    Entry::of(&finished(friends(seed, Rules::new(Mode::Planes), "Ann")), time).unwrap()
}

fn player_record(device: u64, games: std::ops::Range<u64>) -> PlayerRecord {
    let mut player_record = PlayerRecord::default();
    games.for_each(|seed| player_record.add(entry(seed, seed as u32), Id(device)));
    player_record
}

fn games_played(player_record: &PlayerRecord) -> u32 {
    player_record.totals(Mode::Planes.into(), Against::PassAndPlay).games
}

#[test]
fn a_new_game_needs_no_code_to_be_played_and_recorded() {
    let rules: Rules = "7x7:4,3,2".parse().unwrap();
    let (mut engine, mut session) = (Engine::new(), admiral(1, rules, Memory::default()));
    let Reply::Fleet(hidden) = engine.answer(&session.hiding_request(1).unwrap()) else {
        panic!("no fleet")
    };
    let mut targets = hidden.squares().collect::<Vec<_>>().into_iter();
    session = session.with_fleet(Side::One, fleet(rules.setup(), 2)).with_fleet(Side::Two, hidden);
    while let Some(side) = session.to_act() {
        let action = match engine.answer(&session.aiming_request().unwrap()) {
            Reply::Move(action) if side == Side::Two => action,
            _ => targets.next().map(Move::shot),
        };
        assert!(session.apply(Action::Play(side, action.unwrap())));
    }

    let mut record = PlayerRecord::default();
    record.add(Entry::of(&session, 0).unwrap(), Id(1));
    let record: PlayerRecord = stored::decode(&stored::encode(&record)).unwrap();
    let against = Against::Computer(Level::Admiral);
    assert_eq!(record.totals(GameKind::of(rules), against).best, Some(9));
    assert_eq!(record.totals(Mode::Classic.into(), against).games, 0);
    assert_eq!(record.games()[0].finished(), session.finished());
}

#[test]
fn old_duels_make_way_unless_they_never_reached_the_record() {
    let hunt =
        finished(Session::challenge(Id(0), CLASSIC, Id(0), Name::default())).finished().unwrap();
    let duel = |id| {
        let duel = Session::duel(Id(id), CLASSIC, Name::default(), hunt.game().clone()).unwrap();
        Session { is_archived: id < 60, is_unsent: false, ..given_up(played(duel, id, 0)) }
    };
    let (saves, mut record): (Vec<_>, _) = ((0..120).map(duel).collect(), PlayerRecord::default());
    // They ended in the opposite order to the one that they are stored in.
    saves[..60].iter().rev().for_each(|save| record.add(Entry::of(save, 0).unwrap(), Id(1)));
    let spent = retention::spent(&saves, date("2027-01-01"), &record, &Races::default());
    assert!(spent.iter().map(|save| save.id.0).eq((50..60).rev()));
}

#[test]
fn a_game_is_counted_once() {
    let mut record = player_record(1, 0..3);
    record.add(entry(2, 9), Id(1));
    assert_eq!(record, player_record(1, 0..3));
}

#[test]
fn totals_outlive_the_games_kept_in_full() {
    let record = player_record(1, 0..1005);
    assert_eq!((games_played(&record), record.games().len()), (1005, 1000));
    assert_eq!(record.games()[0].id, Id(5));
}

#[test]
fn merging_adds_each_device_once_whichever_export_comes_first() {
    let mut record = player_record(1, 0..3);
    assert_eq!(record.merge(player_record(2, 10..15)), 5);
    let merged = record.clone();
    for stale in [player_record(2, 10..15), player_record(2, 10..12), player_record(1, 0..2)] {
        assert_eq!(record.merge(stale), 0);
    }
    assert_eq!(record, merged);
    assert_eq!((games_played(&record), record.games().len()), (8, 8));
}

#[test]
fn review_rebuilds_exactly_what_admiral_remembered() {
    let (mut record, mut memory) = (PlayerRecord::default(), Memory::default());
    for seed in 0..Habits::CAPACITY as u64 + 3 {
        let session = finished(admiral(seed, CLASSIC, memory.clone()));
        record.add(Entry::of(&session, 0).unwrap(), Id(1));
        assert_eq!(record.memory_during(record.entry(session.id).unwrap()), memory);
        memory.learn(session.id, &session.finished().unwrap());
    }
    assert_eq!(memory.habits.all().len(), Habits::CAPACITY);
}

#[test]
fn an_unfinished_game_shows_no_hidden_fleet_to_admiral_or_to_a_screen() {
    let session = played(admiral(1, CLASSIC, Memory::default()), 1, 9);
    assert_eq!((session.finished(), session.own_fleet(Side::Two)), (None, None));
    assert_eq!(
        played(friends(1, CLASSIC, ""), 1, 9).perspective(Side::One, true).unwrap().own_fleet,
        None
    );
}

#[test]
fn an_export_of_version_1_opens_whole() {
    let profile = export::read(EXPORT).unwrap();
    assert_eq!(
        profile.record.totals(Mode::Classic.into(), Against::Computer(Level::Admiral)).games,
        2
    );
    assert_nothing_lost(&json(EXPORT), &json(&stored::encode(&profile)));
}
