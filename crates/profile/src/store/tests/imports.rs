use super::*;
use crate::{
    formats::export::ImportError,
    game::session::Slot,
    progress::puzzles::{PuzzleProgress, Puzzles, Which},
};

const EXPORT: &str = include_str!("../../../../../tests/fixtures/export-v1.json");

fn export_in_mid_game() -> (Session, String) {
    let tab = Tab::on(&Disk::default());
    (tab.fire(&tab.battle(), "A1").unwrap(), tab.store.export())
}

#[test]
fn an_import_adds_to_what_is_here() {
    let disk = Disk::default();
    let tab = Tab::on(&disk);
    tab.give_up(&tab.battle());
    let new_games = tab.store.import(EXPORT).unwrap().new_games;
    assert!(new_games > 0);
    assert_eq!(disk.recorded(), new_games + 1);
    assert_eq!(tab.store.import(EXPORT).unwrap().new_games, 0);
}

#[test]
fn an_imported_game_takes_the_place_of_an_untouched_or_finished_one() {
    let (theirs, file) = export_in_mid_game();
    let (untouched, finished) = (Tab::on(&Disk::default()), Tab::on(&Disk::default()));
    untouched.store.begin(untouched.store.against_computer(CLASSIC, Level::Easy));
    finished.give_up(&finished.battle());
    for tab in [untouched, finished] {
        tab.store.import(&file).unwrap();
        assert_eq!(tab.store.session(Slot::Current).as_ref(), Some(&theirs));
        assert_eq!(tab.store.open_games(), []);
    }
}

#[test]
fn beside_a_game_in_progress_it_is_set_aside_and_can_be_brought_back() {
    let ((theirs, file), tab) = (export_in_mid_game(), Tab::on(&Disk::default()));
    let ours = tab.fire(&tab.battle(), "B2").unwrap();
    assert!(tab.store.import(&file).unwrap().set_a_game_aside);
    assert_eq!(tab.store.session(Slot::Current).as_ref(), Some(&ours));
    for game in [theirs, ours] {
        assert_eq!(tab.store.bring_back(game.id), Some(game));
        assert_eq!(tab.store.open_games().len(), 1);
    }
}

#[test]
fn an_import_does_not_bring_back_a_game_that_has_since_ended() {
    let disk = Disk::default();
    let tab = Tab::on(&disk);
    let (begun, file) = (tab.battle(), tab.store.export());
    tab.give_up(&begun);
    tab.give_up(&tab.battle());
    let last = tab.store.session(Slot::Current);
    assert_eq!(tab.store.import(&file).unwrap().new_games, 0);
    assert_eq!((tab.store.session(Slot::Current), tab.store.open_games()), (last, vec![]));
    assert_eq!(disk.recorded(), 2);
}

#[test]
fn an_import_that_does_not_fit_changes_nothing() {
    let disk = Disk::default();
    let tab = Tab::on(&disk);
    tab.give_up(&tab.battle());
    let before = disk.texts.borrow().clone();
    disk.full_for.set(Some("duel"));
    assert_eq!(tab.store.import(EXPORT).err(), Some(ImportError::NoRoom));
    disk.free();
    assert_eq!(*tab.reloaded().disk.texts.borrow(), before);
}

#[test]
fn an_import_counts_its_puzzles() {
    let (theirs, tab) = (Tab::on(&Disk::default()), Tab::on(&Disk::default()));
    let solved = PuzzleProgress { is_solved: true, ..PuzzleProgress::default() };
    theirs
        .store
        .update(Key::Puzzles, |it: &mut Puzzles| it.set(Which::Day(date("2027-01-30")), solved));
    let import = || tab.store.import(&theirs.store.export()).unwrap();
    assert_eq!([import(), import()].map(|it| (it.new_games, it.new_puzzles)), [(0, 1), (0, 0)]);
}

#[test]
fn an_export_with_more_games_than_are_kept_is_counted_whole() {
    let (theirs, disk) = (Tab::on(&Disk::default()), Disk::default());
    theirs.give_up(&theirs.battle());
    let mut file: serde_json::Value = serde_json::from_str(&theirs.store.export()).unwrap();
    let game = |nth: u64| {
        let mut game = file["record"]["games"][0].clone();
        (game["id"], game["time"]) = (Id(nth).to_string().into(), nth.into());
        game
    };
    file["record"]["games"] = (0..1500).map(game).collect();
    file["record"]["totals"][0]["totals"]["games"] = 1500.into();
    file["saves"] = serde_json::json!([]);
    assert_eq!(Tab::on(&disk).store.import(&file.to_string()).unwrap().new_games, 1500);
    assert_eq!(disk.recorded(), PlayerRecord::GAMES_KEPT);
}
