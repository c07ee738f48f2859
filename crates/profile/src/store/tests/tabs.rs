use battleship_core::Mode;
use proptest::prelude::*;

use super::*;
use crate::{
    game::session::Slot,
    progress::daily::{Dailies, Daily},
    tests::seeded,
};

#[test]
fn a_move_for_a_position_that_has_passed_is_dropped() {
    let disk = Disk::default();
    let (first, second) = (Tab::on(&disk), Tab::on(&disk));
    let seen = first.battle();
    let fired = first.fire(&seen, "A1").unwrap();
    assert_eq!(second.fire(&seen, "B2"), None);
    assert_eq!(second.store.session(Slot::Current), Some(fired));
}

#[test]
fn a_hint_in_one_tab_outlasts_a_shot_in_another() {
    let disk = Disk::default();
    let (first, second) = (Tab::on(&disk), Tab::on(&disk));
    let seen = first.battle();
    first.store.act_as_seen(&seen, Action::UseHint).unwrap();
    let fired = second.fire(&seen, "A1").unwrap();
    assert!(second.give_up(&fired).finished().unwrap().hinted);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, ..seeded() })]

    /// Each tab ends a hunt of its own, while it may see the storage of a moment ago.
    #[test]
    fn tabs_that_write_the_record_over_each_other_lose_no_game(
        lags in prop::collection::vec(any::<bool>(), 2..=4),
        hearing_order in Just(vec![0usize, 1, 2, 3]).prop_shuffle(),
    ) {
        let disk = Disk::default();
        let tabs: Vec<_> = lags.iter().map(|_| Tab::on(&disk)).collect();
        tabs.iter().zip(&lags).filter(|(_, lags)| **lags).for_each(|(tab, _)| tab.lag());
        for (tab, &mode) in tabs.iter().zip(Mode::ALL) {
            tab.give_up(&tab.store.daily(Daily { mode, date: date("2027-01-31") }).unwrap());
        }
        hearing_order.into_iter().filter_map(|index| tabs.get(index)).for_each(Tab::hear_others);

        prop_assert_eq!(disk.recorded(), tabs.len());
        let dailies: Dailies = Tab::on(&disk).store.load_or_default(Key::Dailies);
        let is_kept = |&mode| dailies.attempt(Daily { mode, date: date("2027-01-31") }).is_some();
        prop_assert!(Mode::ALL.iter().take(tabs.len()).all(is_kept));
    }
}

#[test]
fn a_game_that_was_written_over_comes_back_after_its_slot_is_reused() {
    let disk = Disk::default();
    let (first, second) = (Tab::on(&disk), Tab::on(&disk));
    second.lag();
    first.give_up(&first.battle());
    first.battle();
    let daily = Daily { mode: Mode::Classic, date: date("2027-01-31") };
    second.give_up(&second.store.daily(daily).unwrap());
    assert_eq!(disk.recorded(), 1);
    first.hear_others();
    assert_eq!(disk.recorded(), 2);
}

#[test]
fn a_result_waits_until_it_has_been_seen() {
    let tab = Tab::on(&Disk::default());
    let ended = tab.give_up(&tab.battle());
    let tab = tab.reloaded();
    assert_eq!(tab.store.unseen_result().map(|it| it.info.id), Some(ended.id));
    tab.store.act(ended.slot(), Action::SeeResult);
    assert_eq!(tab.store.unseen_result(), None);
}
