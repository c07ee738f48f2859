use proptest::prelude::*;

use super::*;
use crate::{game::session::Slot, tests::seeded};

#[test]
fn play_goes_on_and_the_player_is_told_once() {
    let disk = Disk::default();
    disk.fill();
    let tab = Tab::on(&disk);
    let ended = tab.give_up(&tab.fire(&tab.battle(), "A1").unwrap());
    assert!(tab.store.archive().entry(ended.id).is_some());
    assert_eq!(tab.told(), [Notice::NotSaving]);
    assert_eq!(disk.names(), [""; 0]);
}

#[test]
fn what_was_kept_in_memory_is_stored_once_there_is_room() {
    let disk = Disk::default();
    let tab = Tab::on(&disk);
    let begun = tab.battle();
    disk.fill();
    let fired = tab.fire(&begun, "A1");
    assert_eq!(Tab::on(&disk).store.session(Slot::Current), Some(begun));
    disk.free();
    assert_eq!(tab.reloaded().store.session(Slot::Current), fired);
}

#[test]
fn a_game_that_the_record_had_no_room_for_is_archived_by_another_tab() {
    let disk = Disk::default();
    disk.full_for.set(Some("record"));
    let tab = Tab::on(&disk);
    tab.give_up(&tab.battle());
    assert_eq!(disk.recorded(), 0);
    disk.free();
    Tab::on(&disk).battle();
    assert_eq!(disk.recorded(), 1);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, ..seeded() })]

    #[test]
    fn every_finished_game_is_recorded_in_the_end(steps in prop::collection::vec(0..4, 1..12)) {
        let disk = Disk::default();
        let (mut tab, mut ended) = (Tab::on(&disk), 0);
        for step in steps {
            match step {
                0 => disk.fill(),
                1 => disk.free(),
                2 => tab = tab.reloaded(),
                _ => {
                    tab.give_up(&tab.battle());
                    ended += 1;
                }
            }
        }
        disk.free();
        tab.reloaded();
        prop_assert_eq!(disk.recorded(), ended);
    }
}
