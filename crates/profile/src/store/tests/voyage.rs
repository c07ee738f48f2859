use battleship_voyage::{Mission, Sea, Stars};
use proptest::prelude::*;

use super::*;
use crate::{
    play::SoloAction,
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
            assert_eq!(tab.store.open_mission(second()), None);
            tab.store.add_try(Mission::FIRST, stars);
        }
        assert!(tab.store.open_mission(second()).is_some());
    }
}

#[test]
fn a_try_outlasts_a_reload_and_counts_once_in_two_tabs() {
    let disk = Disk::default();
    let (first, other) = (Tab::on(&disk), Tab::on(&disk));
    let seen = first.store.open_mission(Mission::FIRST).unwrap();
    let fired = fire(&first, Mission::FIRST);
    other.store.act_on_mission(&seen, SoloAction::Sketch(Default::default()));
    let first = first.reloaded();
    assert_eq!(first.store.open_mission(Mission::FIRST).as_ref(), Some(&fired));
    let stars = finish(&first, Mission::FIRST).attempt.outcome().unwrap().stars;
    other.store.open_mission(Mission::FIRST);
    let result = first.store.voyage().result(Mission::FIRST);
    assert_eq!((result.stars, result.failures), (stars, u8::from(stars == Stars::NONE)));
}

/// At the first square that is open.
fn fire(tab: &Tab, mission: Mission) -> MissionSave {
    let seen = tab.store.open_mission(mission).unwrap();
    let square = seen.attempt.view().knowledge.unshot().next().unwrap();
    tab.store.act_on_mission(&seen, SoloAction::Play(Move::shot(square)));
    tab.store.saved_mission(mission).unwrap()
}

fn finish(tab: &Tab, mission: Mission) -> MissionSave {
    std::iter::repeat_with(|| fire(tab, mission)).find(|save| save.is_counted).unwrap()
}

#[test]
fn the_shortest_win_outlasts_later_tries_and_travels_in_an_export() {
    let (here, there) = (Tab::on(&Disk::default()), Tab::on(&Disk::default()));
    let mut wins = Vec::new();
    for _ in 0..8 {
        let ended = finish(&here, Mission::FIRST).attempt;
        wins.extend(ended.outcome().unwrap().is_won.then(|| ended.step_count()));
        here.store.try_again(Mission::FIRST);
        let best = here.store.best_win(Mission::FIRST).map(|it| it.step_count());
        assert_eq!(best, wins.iter().copied().min());
    }
    assert!(wins.iter().min() < wins.iter().max());
    there.store.import(&here.store.export()).unwrap();
    assert_eq!(there.store.best_win(Mission::FIRST), here.store.best_win(Mission::FIRST));
}

#[test]
fn the_chart_opens_at_the_mission_just_left_unless_that_led_on() {
    let [first, second, third, fourth, ..] = Sea::Harbour.missions();
    let mut voyage = Voyage::default();
    voyage.add(first, Stars::ALL);
    voyage.add(second, Stars::ALL);
    let stops = [None, Some(first), Some(second), Some(third), Some(fourth)];
    assert_eq!(stops.map(|left| voyage.stop_after(left)), [third, first, third, third, third]);
}

#[test]
fn a_try_outlasts_a_visit_to_another_mission() {
    let tab = Tab::on(&Disk::default());
    tab.store.add_try(Mission::FIRST, Stars::ALL);
    let left = fire(&tab, second());
    fire(&tab, Mission::FIRST);
    assert_eq!(tab.store.open_mission(second()), Some(left));
}

#[test]
fn an_import_carries_a_try_on_and_never_takes_it_back() {
    let (here, there) = (Tab::on(&Disk::default()), Tab::on(&Disk::default()));
    fire(&here, Mission::FIRST);
    let early = here.store.export();
    there.store.import(&early).unwrap();
    let further = fire(&there, Mission::FIRST);
    here.store.import(&there.store.export()).unwrap();
    assert_eq!(here.store.open_mission(Mission::FIRST).as_ref(), Some(&further));

    finish(&here, Mission::FIRST);
    here.store.import(&early).unwrap();
    assert!(here.store.open_mission(Mission::FIRST).unwrap().is_counted);
}

#[test]
fn a_duel_under_way_is_kept_over_an_earlier_try_in_either_order() {
    let (here, there) = (Tab::on(&Disk::default()), Tab::on(&Disk::default()));
    let duel = Sea::Harbour.duel();
    here.store.add_try(Sea::Harbour.missions()[4], Stars::ALL);
    let deploy = || {
        let action = Action::Deploy(Side::One, fleet(duel.rules().setup(), 1));
        here.store.act_as_seen(&here.store.open_voyage_duel(duel).unwrap(), action).unwrap()
    };
    here.give_up(&deploy());
    let lost = here.store.export();
    here.store.try_again(duel);
    let under_way = deploy();

    there.store.import(&lost).unwrap();
    there.store.import(&here.store.export()).unwrap();
    here.store.import(&lost).unwrap();
    for tab in [here, there] {
        assert_eq!(tab.store.open_voyage_duel(duel).as_ref(), Some(&under_way));
    }
}

#[test]
fn a_duel_leaves_the_game_in_progress_alone() {
    let (tab, duel) = (Tab::on(&Disk::default()), Sea::Harbour.duel());
    let game = tab.battle();
    assert_eq!(tab.store.open_voyage_duel(duel), None);
    Sea::Harbour.missions()[..5].iter().for_each(|&mission| tab.store.add_try(mission, Stars::ALL));
    let begun = tab.store.open_voyage_duel(duel).unwrap();
    let deploy = Action::Deploy(Side::One, fleet(duel.rules().setup(), 1));
    tab.give_up(&tab.store.act_as_seen(&begun, deploy).unwrap());
    assert_eq!(tab.store.voyage().result(duel).failures, 1);
    assert_eq!(tab.store.session(game.slot()), Some(game));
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
    assert!(tab.store.open_voyage_duel(Sea::Harbour.duel()).unwrap().is_over());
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
