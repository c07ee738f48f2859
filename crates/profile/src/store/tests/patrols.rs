use battleship_core::{Square, Weapon};
use battleship_patrol::{
    Action as Order, Boat, Challenge, Course, Gear, Orders, Patrol, Rank, Reading, Stage,
};

use super::*;
use crate::{
    formats::export::ImportError,
    play::{Misfire, PatrolHunt, Playable},
    progress::patrols::{PatrolAction, PatrolSave, PatrolStanding, PatrolSummary},
    store::UnderWay,
};

const FROZEN: &str = include_str!("../../../../../tests/fixtures/patrol-v1.json");

fn today() -> Date {
    date("2027-01-31")
}

fn todays_orders() -> Orders {
    Orders::of_day(today().number())
}

fn hidden_ships(patrol: &Patrol) -> Vec<Square> {
    let ships = patrol.to_string().split('|').nth(10).unwrap().replace(',', " ");
    ships.split(' ').filter_map(|word| word.parse().ok()).collect()
}

impl Tab {
    fn order(&self, id: Id, order: Order) -> PatrolSave {
        self.store.act_on_patrol(&self.store.patrol(id).unwrap(), PatrolAction::Act(order));
        self.store.patrol(id).unwrap()
    }

    fn win_hunts(&self, id: Id, count: usize) {
        for _ in 0..count {
            for square in hidden_ships(&self.store.patrol(id).unwrap().patrol) {
                self.order(id, Order::Play(Move::shot(square)));
            }
            self.order(id, Order::TakeShells);
            self.order(id, Order::Sail(Course::Calm));
        }
    }

    /// Wins that many hunts, and gives up the next.
    fn end_patrol(&self, id: Id, won: usize) -> Challenge {
        self.win_hunts(id, won);
        self.order(id, Order::Play(Move::GiveUp)).challenge().unwrap()
    }
}

#[test]
fn neither_todays_patrol_nor_a_link_displaces_one_under_way() {
    let tab = Tab::on(&Disk::default());
    let own = tab.store.set_sail(Boat::FIRST, Rank::FIRST);
    tab.win_hunts(own, 1);
    let before = tab.store.patrol(own).unwrap();

    let rival: Challenge = "lookout-2-beef-11-gsscgsscc".parse().unwrap();
    let linked = tab.store.sail_under(rival.orders, Some(rival.clone()));
    tab.win_hunts(linked, 2);
    tab.end_patrol(tab.store.sail_under(todays_orders(), None), 0);
    assert_eq!(tab.store.sail_under(rival.orders, Some(rival)), linked);

    let tab = tab.reloaded();
    assert_eq!(tab.store.patrol(own), Some(before));
    let standing = |id, hunt| UnderWay::Patrol(PatrolStanding { id, hunt, day: None });
    assert_eq!(tab.store.under_way(), [standing(linked, 3), standing(own, 2)]);
}

#[test]
fn only_the_first_try_at_todays_patrol_counts_even_if_a_link_began_it() {
    let tab = Tab::on(&Disk::default());
    let friends = format!("{}-0-gl", todays_orders()).parse().unwrap();
    let first = tab.end_patrol(tab.store.sail_under(todays_orders(), Some(friends)), 1);
    tab.end_patrol(tab.store.sail_under(todays_orders(), None), 3);
    assert_eq!(tab.store.logbook().day(today().number()), Some(&first));
    assert_eq!(tab.store.patrol_summary().most_hunts, Some(3));
    assert_eq!(tab.store.streak().days(today()), 1);
}

#[test]
fn a_day_with_no_hunt_won_adds_nothing_to_the_streak() {
    let tab = Tab::on(&Disk::default());
    tab.end_patrol(tab.store.sail_under(todays_orders(), None), 0);
    assert_eq!(tab.store.streak().days(today()), 0);
}

#[test]
fn a_move_from_a_tab_that_is_behind_is_dropped() {
    let tab = Tab::on(&Disk::default());
    let id = tab.store.set_sail(Boat::FIRST, Rank::FIRST);
    let stale = tab.store.patrol(id).unwrap();
    let moved = tab.order(id, Order::Play(Move::shot(hidden_ships(&stale.patrol)[0])));
    tab.store.act_on_patrol(&stale, PatrolAction::Act(Order::Play(Move::GiveUp)));
    assert_eq!(tab.store.patrol(id), Some(moved));
}

#[test]
fn a_result_that_the_logbook_had_no_room_for_is_entered_later() {
    let disk = Disk::default();
    let tab = Tab::on(&disk);
    disk.full_for.set(Some("logbook"));
    let result = tab.end_patrol(tab.store.set_sail(Boat::FIRST, Rank::FIRST), 1);
    tab.store.set_sail(Boat::FIRST, Rank::FIRST);
    disk.free();
    let later = Tab::on(&disk);
    later.store.settle_patrols();
    assert_eq!(later.store.logbook().best(Boat::FIRST), Some(&result));
}

#[test]
fn two_devices_merge_to_the_same_in_either_order() {
    let [one, other] = [(); 2].map(|()| Tab::on(&Disk::default()));
    let shared = one.store.set_sail(Boat::FIRST, Rank::FIRST);
    one.win_hunts(shared, 1);
    other.store.import(&one.store.export()).unwrap();
    other.win_hunts(shared, 2);
    let own = one.store.set_sail(Boat::FIRST, Rank::FIRST);
    one.win_hunts(own, 1);
    one.end_patrol(one.store.sail_under(todays_orders(), None), 1);

    let exports = [one.store.export(), other.store.export()];
    assert!(one.store.import(&exports[1]).unwrap().added_to_patrols);
    other.store.import(&exports[0]).unwrap();
    assert_eq!(one.store.patrols(), other.store.patrols());
    assert_eq!(one.store.logbook(), other.store.logbook());
    assert_eq!([shared, own].map(|id| one.store.patrol(id).unwrap().patrol.view().hunt), [4, 2]);
    assert_eq!(other.store.patrol_summary().days, [today()]);
    assert!(!one.store.import(&exports[1]).unwrap().added_to_patrols);
}

#[test]
fn an_export_with_a_newer_patrol_is_said_to_be_newer() {
    let tab = Tab::on(&Disk::default());
    tab.store.set_sail(Boat::FIRST, Rank::FIRST);
    let export = tab.store.export();
    let newer = export.replace(r#""patrols":[{"version":1"#, r#""patrols":[{"version":9"#);
    assert_eq!(tab.store.import(&newer), Err(ImportError::Newer));
}

#[test]
fn a_damaged_patrol_is_set_aside_and_the_logbook_stays() {
    let disk = Disk::default();
    let tab = Tab::on(&disk);
    let id = tab.store.set_sail(Boat::FIRST, Rank::FIRST);
    tab.win_hunts(id, 1);
    let (name, logbook) = (Key::Patrol(id).to_string(), tab.store.logbook());
    let damaged = disk.get(&name).unwrap().replace("|calm|", "|becalmed|");
    disk.set(&name, Some(&damaged));

    assert_eq!((tab.store.patrol(id), tab.told()), (None, vec![Notice::Damaged]));
    tab.store.set_damaged_aside();
    let aside = disk.names().into_iter().find(|it| it.starts_with("damaged.patrol."));
    assert_eq!(disk.get(&aside.unwrap()), Some(damaged));
    assert_eq!((tab.store.under_way(), tab.store.logbook()), (Vec::new(), logbook));
}

#[test]
fn the_play_layer_allows_just_what_a_hunt_does_with_any_gear() {
    for (seed, gear) in (0..).zip(Gear::all()) {
        let orders = Orders { boat: Boat::FIRST, rank: Rank::FIRST, seed };
        let mut patrol = Patrol::fitted(orders, &[gear], 50);
        let mut squares = PatrolHunt::of(&patrol).unwrap().hunt.sea.setup().grid().squares();
        while matches!(patrol.view().stage, Stage::Hunting(_)) {
            let square = squares.next().unwrap();
            for action in [Move::Bomb(square), Move::Sonar(square), Move::shot(square)] {
                let allowed = PatrolHunt::of(&patrol).unwrap().check_move(&action);
                assert_eq!(allowed.is_ok(), patrol.apply(&Order::Play(action)).is_ok(), "{gear:?}");
            }
        }
        let won = PatrolHunt::of(&patrol).unwrap();
        assert!(won.knowledge().is_won() && won.wrecks().len() == 3, "{gear:?}");
    }
}

#[test]
fn a_weapon_that_no_gear_has_loaded_is_refused_by_name() {
    let bomb_rack = Gear::from_id("bomb-rack").unwrap();
    let hunt = PatrolHunt::of(&Patrol::fitted(todays_orders(), &[bomb_rack], 9)).unwrap();
    assert_eq!(hunt.loaded(), [Weapon::Bomb]);
    assert_eq!(hunt.check_aim(&Move::Sonar("C3".parse().unwrap())), Err(Misfire::Unloaded));
}

#[test]
fn what_version_1_stored_opens_whole() {
    let disk = Disk::default();
    for (name, document) in
        serde_json::from_str::<BTreeMap<String, serde_json::Value>>(FROZEN).unwrap()
    {
        disk.set(name.trim_start_matches("battleship."), Some(&document.to_string()));
    }
    let tab = Tab::on(&disk);
    let [between, hunting] = &tab.store.patrols()[..] else { panic!("it holds two patrols") };
    let view = between.patrol.view();
    assert!(matches!((view.hunt, view.shells, view.stage), (2, 21, Stage::ChoosingSea(_))));

    let PatrolHunt { patrol, hunt, .. } = PatrolHunt::of(&hunting.patrol).unwrap();
    assert_eq!((patrol.hunt, patrol.shells, patrol.slots[0].is_pinched), (3, 27, true));
    assert_eq!(hunt.clues[0].reading, Reading::Bearing(0, -1));
    assert_eq!(hunting.pencil.suspected, ["A1".parse().unwrap()]);
    assert_eq!(hunting.rival.as_ref().map(|it| it.tally.shells()), Some(11));

    let (logbook, summary) = (tab.store.logbook(), tab.store.patrol_summary());
    assert!(logbook.has_earned(Boat::from_id("searchlight").unwrap()));
    assert_eq!(summary, PatrolSummary { most_hunts: Some(1), days: vec![date("2026-12-31")] });
    assert_eq!((PatrolSummary::of(&logbook), tab.told()), (summary, Vec::new()));
}
