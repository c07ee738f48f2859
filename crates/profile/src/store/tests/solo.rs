//! Missions and puzzles: each move, and each result, is the store's.

use battleship_core::{Square, Weapon};
use battleship_puzzles::Dodging;
use battleship_voyage::{Mission, Sea, Stars};

use super::*;
use crate::{
    input::pencil::{Pencil, Trial},
    play::{SoloAction, aim::Aim},
    progress::{
        puzzles::{PuzzleProgress, Puzzles, Which},
        streak::Streak,
    },
    store::UnderWay,
};

fn today() -> Which {
    Which::Day(date("2027-01-31"))
}

/// The first square that keeps the win in reach, or the first that does not.
fn choose(game: &Dodging, keeps_win: bool) -> Square {
    let slips = |&square: &Square| {
        game.clone().with_shots(&[game.squares(), vec![square]].concat()).defence().slip.is_some()
    };
    let possible = game.possible();
    possible.iter().find(|it| slips(it) != keeps_win).or(possible.iter().next()).unwrap()
}

fn play_puzzle(tab: &Tab, keeps_win: bool) {
    loop {
        let seen = tab.store.puzzle(today(), false);
        if seen.game.is_lost() || seen.game.knowledge().is_won() {
            return;
        }
        tab.store.act_on_puzzle(&seen, SoloAction::Play(Move::shot(choose(&seen.game, keeps_win))));
    }
}

#[test]
fn a_puzzles_winning_shot_is_its_win_and_its_streak() {
    let tab = Tab::on(&Disk::default());
    play_puzzle(&tab, true);
    let store = Tab::on(&tab.disk).store;
    assert_eq!(store.puzzle(today(), false).progress.stars(), 3);
    assert_eq!(Streak::of(&Default::default(), &store.puzzles()).days(date("2027-01-31")), 1);
    assert_eq!(store.under_way(), []);
}

#[test]
fn a_puzzle_is_lost_with_its_last_shell_and_can_then_be_tried_again() {
    let tab = Tab::on(&Disk::default());
    tab.store.retry_puzzle(today());
    play_puzzle(&tab, false);
    let lost = tab.store.puzzle(today(), false);
    assert_eq!((lost.progress.failures, lost.game.shells_left()), (0, 0));
    assert!(lost.game.is_wasted(lost.game.shots().last().unwrap()));

    tab.store.retry_puzzle(today());
    play_puzzle(&tab, true);
    assert_eq!(tab.store.puzzle(today(), false).progress.stars(), 2);
}

#[test]
fn a_shot_at_a_puzzle_is_dropped_if_another_tab_has_moved_on() {
    let disk = Disk::default();
    let (first, other) = (Tab::on(&disk), Tab::on(&disk));
    let seen = first.store.puzzle(today(), false);
    let squares: Vec<_> = seen.game.possible().iter().collect();
    first.store.act_on_puzzle(&seen, SoloAction::Play(Move::shot(squares[0])));
    other.store.act_on_puzzle(&seen, SoloAction::Play(Move::shot(squares[1])));
    assert_eq!(other.store.puzzle(today(), false).progress.squares, squares[..1]);
}

#[test]
fn impossible_work_at_a_puzzle_is_dropped() {
    let store = Tab::on(&Disk::default()).store;
    let start = store.puzzle(today(), false).game;
    let (open, old): (Vec<_>, _) =
        (start.knowledge().unshot().collect(), start.knowledge().shots()[0]);
    let kept = |squares: &[Square]| {
        let trials = vec![Trial { unit: 99, at: "A1 up".parse().unwrap() }];
        let pencil = Pencil { trials, ..Pencil::default() };
        let claimed = PuzzleProgress { squares: squares.to_vec(), pencil, ..Default::default() };
        store.update(Key::Puzzles, |it: &mut Puzzles| it.set(today(), claimed));
        let read = store.puzzle(today(), false);
        assert_eq!(
            (&read.progress.pencil, &read.progress.squares),
            (&Pencil::default(), &read.game.squares())
        );
        read.game
    };
    assert_eq!(kept(&open).shells_left(), 0);
    assert_eq!(kept(&[open[0], open[0]]).shots().len(), 1);
    assert_eq!(kept(&[open[0], old.square, open[1]]).shots().len(), 1);
}

#[test]
fn a_win_with_no_room_for_its_stars_is_counted_once_there_is() {
    let (tab, mission) = (Tab::on(&Disk::default()), Sea::Deep.missions()[0]);
    tab.store.add_try(Sea::Sky.duel(), Stars::ALL);
    tab.disk.full_for.set(Some("voyage"));
    for name in ["C4", "B4", "D4"] {
        let shot = SoloAction::Play(Move::shot(name.parse().unwrap()));
        tab.store.act_on_mission(&tab.store.open_mission(mission).unwrap(), shot);
    }
    assert!(tab.store.voyage().is_won(mission));
    tab.store.try_again(mission);

    let tab = tab.reloaded();
    assert!(
        !tab.store.voyage().is_won(mission)
            && !tab.store.saved_mission(mission).unwrap().is_counted
    );
    tab.disk.free();
    tab.store.settle_missions();
    let tab = tab.reloaded();
    assert_eq!(tab.store.voyage().result(mission).stars.count(), 2);
    assert!(tab.store.saved_mission(mission).unwrap().is_counted);
}

#[test]
fn a_counted_win_whose_stars_were_lost_gets_them_back() {
    let (disk, mission) = (Disk::default(), Sea::Deep.missions()[0]);
    let save = r#"{"version":1,"attempt":"5-1 0: shot C4, shot B4, shot D4",
        "suspected":[],"ruled_out":[],"planes":[],"counted":true}"#;
    disk.set("mission.5-1", Some(save));
    let store = Tab::on(&disk).store;
    store.open_mission(mission);
    assert_eq!(store.voyage().result(mission).stars.count(), 2);
}

#[test]
fn only_the_try_that_unlocked_a_colour_claims_it() {
    let (tab, second) = (Tab::on(&Disk::default()), Mission::FIRST.next().unwrap());
    [Mission::FIRST, second].into_iter().for_each(|mission| tab.store.add_try(mission, Stars::ALL));
    let tab = tab.reloaded();
    let unlocked = |mission| {
        tab.store.voyage().unlocked_by(mission).iter().map(|it| it.id).collect::<Vec<_>>()
    };
    assert_eq!((unlocked(Mission::FIRST), unlocked(second)), (vec![], vec!["teal"]));
    assert_eq!(tab.store.settings().livery.hull, None);
    tab.store.add_try(second, Stars::ALL);
    assert!(unlocked(second).is_empty());
}

#[test]
fn whatever_was_last_played_is_first_to_continue() {
    let tab = Tab::on(&Disk::default());
    let routes =
        || tab.store.under_way().iter().map(|it| it.route().to_string()).collect::<Vec<_>>();
    let (game, mission) = (tab.battle(), tab.store.open_mission(Mission::FIRST).unwrap());
    assert_eq!(routes(), ["#/play"]);
    let square = mission.attempt.view().knowledge.unshot().next().unwrap();
    tab.store.act_on_mission(&mission, SoloAction::Play(Move::shot(square)));
    assert_eq!(routes(), ["#/voyage/1-1", "#/play"]);
    tab.fire(&game, "A1").unwrap();
    assert!(matches!(tab.store.under_way()[..], [UnderWay::Game(_), UnderWay::Mission(_)]));
    tab.store.restart_mission(Mission::FIRST);
    assert_eq!((routes().len(), tab.store.voyage().result(Mission::FIRST).failures), (1, 0));
}

#[test]
fn an_aim_outlasts_the_tab() {
    let (disk, square) = (Disk::default(), "E5".parse().unwrap());
    let weapon_use = Some((square, Move::Bomb(square)));
    let aim = Aim { squares: vec![square], weapon: Some(Weapon::Bomb), weapon_use, pencil: None };
    Tab::on(&disk).store.keep_aim("ours", aim.clone());
    let store = Tab::on(&disk).store;
    assert_eq!((store.aim("ours"), store.aim("theirs")), (aim, Aim::default()));
}
