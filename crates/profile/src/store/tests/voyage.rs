use battleship_voyage::{Mission, Sea, Stars};
use proptest::prelude::*;

use super::*;
use crate::{
    avatar::Avatar,
    progress::voyage::{MissionSave, Voyage},
    tests::seeded,
};

fn second() -> Mission {
    Mission::FIRST.next().unwrap()
}

#[test]
fn a_win_or_three_failures_open_the_next_mission() {
    for tries in [&[Stars::ALL][..], &[Stars::NONE; 3]] {
        let tab = Tab::on(&Disk::default());
        for &stars in tries {
            assert_eq!(tab.store.mission(second()), None);
            tab.store.try_again(Mission::FIRST);
            tab.store.finish_mission(&tab.store.mission(Mission::FIRST).unwrap().attempt, stars);
        }
        assert!(tab.store.mission(second()).is_some());
    }
}

#[test]
fn a_try_outlasts_a_reload_and_counts_once_in_two_tabs() {
    let disk = Disk::default();
    let (first, other) = (Tab::on(&disk), Tab::on(&disk));
    let seen = first.store.mission(Mission::FIRST).unwrap();
    let fired = fire(&first, Mission::FIRST);
    other.store.change_mission(&seen, &seen);
    let first = first.reloaded();
    assert_eq!(first.store.mission(Mission::FIRST).as_ref(), Some(&fired));
    [&first, &other].iter().for_each(|tab| tab.store.finish_mission(&fired.attempt, Stars::NONE));
    assert_eq!(first.store.voyage().result(Mission::FIRST).failures, 1);
}

/// At the first square that is open.
fn fire(tab: &Tab, mission: Mission) -> MissionSave {
    let seen = tab.store.mission(mission).unwrap();
    let mut fired = seen.clone();
    let mut squares = mission.rules().setup().grid().squares();
    assert!(squares.any(|square| fired.attempt.play(&Move::shot(square)).is_ok()));
    tab.store.change_mission(&seen, &fired);
    fired
}

#[test]
fn a_try_outlasts_a_visit_to_another_mission() {
    let tab = Tab::on(&Disk::default());
    tab.store.add_try(Mission::FIRST, Stars::ALL);
    let left = fire(&tab, second());
    fire(&tab, Mission::FIRST);
    assert_eq!(tab.store.mission(second()), Some(left));
}

#[test]
fn an_import_carries_a_try_on_and_never_takes_it_back() {
    let (here, there) = (Tab::on(&Disk::default()), Tab::on(&Disk::default()));
    fire(&here, Mission::FIRST);
    let early = here.store.export();
    there.store.import(&early).unwrap();
    let further = fire(&there, Mission::FIRST);
    here.store.import(&there.store.export()).unwrap();
    assert_eq!(here.store.mission(Mission::FIRST).as_ref(), Some(&further));

    here.store.finish_mission(&further.attempt, Stars::NONE);
    here.store.import(&early).unwrap();
    assert!(here.store.mission(Mission::FIRST).unwrap().is_counted);
}

#[test]
fn a_duel_under_way_is_kept_over_an_earlier_try_in_either_order() {
    let (here, there) = (Tab::on(&Disk::default()), Tab::on(&Disk::default()));
    let duel = Sea::Harbour.duel();
    here.store.add_try(Sea::Harbour.missions()[4], Stars::ALL);
    let deploy = || {
        let action = Action::Deploy(Side::One, fleet(duel.rules().setup(), 1));
        here.store.act_as_seen(&here.store.voyage_duel(duel).unwrap(), action).unwrap()
    };
    here.give_up(&deploy());
    let lost = here.store.export();
    here.store.try_again(duel);
    let under_way = deploy();

    there.store.import(&lost).unwrap();
    there.store.import(&here.store.export()).unwrap();
    here.store.import(&lost).unwrap();
    for tab in [here, there] {
        assert_eq!(tab.store.voyage_duel(duel).as_ref(), Some(&under_way));
    }
}

#[test]
fn a_duel_leaves_the_game_in_progress_alone_and_earns_its_host() {
    let (tab, duel) = (Tab::on(&Disk::default()), Sea::Harbour.duel());
    let game = tab.battle();
    assert_eq!(tab.store.voyage_duel(duel), None);
    Sea::Harbour.missions()[..5].iter().for_each(|&mission| tab.store.add_try(mission, Stars::ALL));
    let begun = tab.store.voyage_duel(duel).unwrap();
    let deploy = Action::Deploy(Side::One, fleet(duel.rules().setup(), 1));
    tab.give_up(&tab.store.act_as_seen(&begun, deploy).unwrap());
    assert_eq!(tab.store.voyage().result(duel).failures, 1);
    assert_eq!(tab.store.session(game.slot()), Some(game));

    tab.store.add_try(duel, Stars::ALL);
    let settings = tab.reloaded().store.settings();
    assert_eq!(
        (settings.avatar, settings.livery.hull.as_deref()),
        (Avatar::of_host(Sea::Harbour), Some("navy"))
    );
}

#[test]
fn damaged_progress_is_set_aside_with_a_notice() {
    let disk = Disk::default();
    disk.set("voyage", Some(r#"{"version":1,"missions":[["9-9",7,0]],"stars_before":0}"#));
    let tab = Tab::on(&disk);
    tab.store.add_try(Mission::FIRST, Stars::ALL);
    assert_eq!((tab.told(), tab.store.voyage().stars()), (vec![Notice::Damaged], 3));
    assert!(disk.names().iter().any(|name| name.starts_with("damaged.voyage.")));
}

#[test]
fn the_frozen_voyage_still_opens() {
    let tab = Tab::on(&Disk::default());
    tab.store.import(include_str!("../../../../../tests/fixtures/voyage-v3.json")).unwrap();
    assert!(tab.store.voyage().is_won(Sea::Harbour.duel()));
    assert!(tab.store.saved_mission(Sea::Islands.missions()[0]).unwrap().attempt.has_begun());
    assert!(tab.store.voyage_duel(Sea::Harbour.duel()).unwrap().is_over());
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 32, ..seeded() })]

    #[test]
    fn exports_merge_in_either_order_and_keep_every_star(
        tries in prop::array::uniform2(prop::collection::vec((0..8usize, 0..8u8), 0..8)),
    ) {
        let (tabs, mut all) = (tries.each_ref().map(|_| Tab::on(&Disk::default())), Voyage::default());
        for (tab, tries) in tabs.iter().zip(&tries) {
            for &(nth, bits) in tries {
                let (mission, stars) = (Mission::all().nth(nth).unwrap(), Stars::from_bits(bits).unwrap());
                tab.store.add_try(mission, stars);
                all.add(mission, stars);
            }
        }
        let files = tabs.each_ref().map(|tab| tab.store.export());
        tabs.iter().zip(files.iter().rev()).for_each(|(tab, file)| _ = tab.store.import(file).unwrap());
        prop_assert_eq!(tabs[0].store.voyage(), tabs[1].store.voyage());
        prop_assert_eq!(tabs[0].store.voyage().stars(), all.stars());
    }
}
