use battleship_core::{Move, SplitMix, Square};
use battleship_patrol::{Event, Reading};
use battleship_voyage::{Attempt, Mission};

use crate::fleet;

/// Across, and down.
fn gap(a: Square, b: Square) -> (u8, u8) {
    (a.column().abs_diff(b.column()), a.row().abs_diff(b.row()))
}

#[test]
fn each_plain_miss_gives_a_true_clue_and_only_water_settles() {
    let clued = Vec::from_iter(Mission::all().filter(|it| it.instrument().is_some()));
    assert_eq!(Vec::from_iter(clued.iter().map(|it| it.number())), [11, 15]);
    for (mission, seed) in clued.into_iter().flat_map(|it| (0..40).map(move |seed| (it, seed))) {
        let (mut attempt, mut dice) = (Attempt::new(mission, seed).unwrap(), SplitMix(seed.into()));
        let mut unhit = Vec::from_iter(fleet(&attempt).squares());
        while !attempt.is_over() {
            let open = Vec::from_iter(attempt.view().readings.open.iter());
            let square = open[dice.below(open.len() as u64) as usize];
            let is_miss = !unhit.contains(&square);
            attempt.play(&Move::shot(square)).unwrap();
            unhit.retain(|&it| it != square);

            let readings = attempt.view().readings;
            assert!(unhit.iter().all(|&it| readings.open.contains(it)), "{attempt}");
            assert_eq!(readings.by_age().1.len(), usize::from(is_miss), "{attempt}");
            let Some(Event::Clue(clue)) = readings.events.first() else { continue };
            let gaps = unhit.iter().map(|&it| gap(it, square));
            let truth = match mission.number() {
                11 => Reading::Steps(gaps.map(|(across, down)| across + down).min().unwrap()),
                _ => Reading::Around(
                    gaps.filter(|&(across, down)| across.max(down) == 1).count() as u8
                ),
            };
            assert_eq!(clue.reading, truth, "{attempt}");
        }
    }
}

#[test]
fn a_try_from_before_the_instruments_may_have_fired_at_what_now_settles() {
    let mut attempt = Attempt::new(Mission::find("2-5").unwrap(), 1).unwrap();
    let settled = loop {
        let readings = attempt.view().readings;
        match readings.settled.iter().next() {
            Some(square) => break square,
            None => attempt.play(&Move::shot(readings.open.iter().next().unwrap())).unwrap(),
        };
    };
    let stored: Attempt = format!("{attempt}, shot {settled}").parse().unwrap();
    assert_eq!(stored.view().rack.left, attempt.view().rack.left - 1);
    assert!(stored.view().readings.missed.contains(settled));
}
