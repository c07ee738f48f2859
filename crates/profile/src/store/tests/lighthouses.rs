use battleship_lighthouse::{Mark, Stroke, Work, hint};

use super::*;
use crate::{
    formats::stored::{decode, encode},
    progress::lighthouses::{
        Lighthouses,
        WhichLighthouse::{self, Day, Level},
    },
    route::Route,
    store::UnderWay,
};

fn open(tab: &Tab, which: &WhichLighthouse) -> Work {
    let deal = tab.store.lighthouse_to_deal(which).unwrap();
    tab.store.begin_lighthouse(which, deal.puzzle());
    tab.store.lighthouse(which).unwrap()
}

/// Makes one right step.
fn step(tab: &Tab, which: &WhichLighthouse) -> bool {
    let work = tab.store.lighthouse(which).unwrap();
    let stroke = hint(&work.sheet).map(|hint| Stroke::TakeHint(hint.into()));
    stroke.map(|stroke| tab.store.mark_lighthouse(which, &work, &stroke)).is_ok()
}

fn solve(tab: &Tab, which: &WhichLighthouse, hints: usize) -> Work {
    (0..hints).for_each(|_| tab.store.mark_lighthouse(which, &open(tab, which), &Stroke::SeeHint));
    open(tab, which);
    while step(tab, which) {}
    tab.store.lighthouse(which).unwrap()
}

#[test]
fn a_level_rises_with_a_clean_solve_and_falls_with_a_hint_or_giving_up() {
    let tab = Tab::on(&Disk::default());
    let levels = [Some(1), Some(0), Some(0), Some(0), Some(3), None].map(|hints| {
        let work = hints.map_or_else(|| open(&tab, &Level), |hints| solve(&tab, &Level, hints));
        // As two tabs might.
        tab.store.leave_lighthouse(&Level, &work);
        tab.store.leave_lighthouse(&Level, &work);
        tab.store.lighthouses().ladder.level
    });
    assert_eq!((levels, tab.store.lighthouses().ladder.best), ([1, 2, 3, 4, 3, 2], 4));
}

#[test]
fn marks_outlast_a_reload_and_a_stale_tab_cannot_write_over_them() {
    let disk = Disk::default();
    let (first, other) = (Tab::on(&disk), Tab::on(&disk));
    let seen = open(&first, &Level);
    assert_eq!(first.store.under_way(), []);
    step(&first, &Level);
    let marked = first.store.lighthouse(&Level).unwrap();
    let everything = seen.sheet.puzzle().setup().grid().squares().collect();
    other.store.mark_lighthouse(&Level, &seen, &Stroke::Mark(everything, Mark::Water));
    let first = first.reloaded();
    assert_eq!(open(&first, &Level), marked);
    assert_eq!(first.store.under_way(), [UnderWay::Lighthouse(Level)]);
}

#[test]
fn a_day_counts_for_the_streak_only_if_it_was_begun_on_time() {
    let tab = Tab::on(&Disk::default());
    let [today, earlier] = ["2027-01-31", "2027-01-25"].map(date);
    solve(&tab, &Day(earlier), 3);
    solve(&tab, &Day(today), 1);
    let (all, streak) = (tab.store.lighthouses(), tab.store.streak());
    assert_eq!(
        [earlier, today].map(|day| (all.stars(day), streak.has(day))),
        [(1, false), (2, true)]
    );
}

#[test]
fn two_devices_merge_alike_in_either_order_and_lose_no_marks() {
    let [one, two] = [0, 1].map(|hints| {
        let tab = Tab::on(&Disk::default());
        solve(&tab, &Day(date("2027-01-25")), hints);
        tab.store.leave_lighthouse(&Level, &solve(&tab, &Level, hints));
        open(&tab, &Level);
        step(&tab, &Level);
        tab
    });
    let sheets = [&one, &two].map(|tab| tab.store.lighthouse(&Level));
    let exports = [&one, &two].map(|tab| tab.store.export());
    one.store.import(&exports[1]).unwrap();
    two.store.import(&exports[0]).unwrap();
    let merged = one.store.lighthouses();
    assert_eq!(merged, two.store.lighthouses());
    assert_eq!((merged.ladder.best, merged.stars(date("2027-01-25"))), (2, 3));
    let kept: Vec<_> = merged.under_way().map(|which| one.store.lighthouse(&which)).collect();
    assert!(sheets.iter().all(|sheet| kept.contains(sheet)));
    exports.iter().for_each(|export| _ = one.store.import(export).unwrap());
    assert_eq!(one.store.lighthouses(), merged);
}

#[test]
fn the_frozen_sample_opens_whole() {
    let frozen = include_str!("../../../../../tests/fixtures/lighthouses-v1.json");
    let all: Lighthouses = decode(frozen).unwrap();
    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    assert_eq!(json(&encode(&all)), json(frozen));
    for (which, save) in &all.saves {
        assert_eq!(save.work.parse::<Work>().unwrap().to_string(), save.work);
        let route = Route::Lighthouse(which.clone());
        assert_eq!(Route::parse(&route.to_string()), route);
    }
}
