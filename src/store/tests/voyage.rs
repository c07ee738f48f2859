use battleship_voyage::{Mission, Sea, Stars};
use proptest::prelude::*;

use super::*;
use crate::model::{avatar::Avatar, tests::seeded, voyage::Voyage};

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
    let mut fired = seen.clone();
    fired.attempt.play(&Move::shot("C3".parse().unwrap())).unwrap();
    first.store.change_mission(&seen, &fired);
    other.store.change_mission(&seen, &seen);
    let first = first.reloaded();
    assert_eq!(first.store.mission(Mission::FIRST).as_ref(), Some(&fired));
    [&first, &other].iter().for_each(|tab| tab.store.finish_mission(&fired.attempt, Stars::NONE));
    assert_eq!(first.store.voyage().result(Mission::FIRST).failures, 1);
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
    tab.store.import(include_bytes!("../../../tests/fixtures/voyage-v3.json")).unwrap();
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
        tabs.iter().zip(files.iter().rev()).for_each(|(tab, file)| _ = tab.store.import(file.as_bytes()).unwrap());
        prop_assert_eq!(tabs[0].store.voyage(), tabs[1].store.voyage());
        prop_assert_eq!(tabs[0].store.voyage().stars(), all.stars());
    }
}
