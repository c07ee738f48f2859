//! Nothing that is shown is false, and nothing hidden is shown. Readings are worked out again here,
//! square by square.

use std::collections::BTreeSet;

use battleship_core::{Facing, Square, SquareSet};
use battleship_patrol::{
    Clue, Decoy, Event, Finding, Gear, HuntView, Reading, SquareState, Stage, Trick,
};

use crate::sailing::{Hidden, Step, hunt, sail, steps};

#[test]
fn random_patrols_tell_the_truth() {
    let (mut acted, mut tricks, mut decoys) = (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
    let mut was_muffled = false;
    for seed in 0..64 {
        sail(seed, |step| {
            check_rack(&step);
            assert!(step.after.progress() > step.before.progress());
            let stage = step.after.view().stage;
            if !matches!(stage, Stage::ChoosingSea(_)) {
                let shown = hunt(step.after);
                check_clues_as_given(&step, &shown);
                check_view(&shown, step.hidden, matches!(stage, Stage::Hunting(_)));
                tricks.extend(shown.sea.trick());
            }
            for event in step.events {
                match *event {
                    Event::Gear(gear) => _ = acted.insert(gear),
                    Event::Struck(_, Finding::Decoy(decoy)) => _ = decoys.insert(decoy),
                    Event::Muffled(_) => was_muffled = true,
                    _ => {}
                }
            }
        });
    }
    let idle: Vec<_> = Gear::all().filter(|gear| !acted.contains(gear)).collect();
    assert!(idle.iter().all(|gear| gear.stowed_shells().is_some()), "{idle:?} never acted");
    assert_eq!(
        (tricks.len(), decoys.len(), was_muffled),
        (Trick::ALL.len(), Decoy::ALL.len(), true)
    );
}

fn check_rack(step: &Step) {
    let change = step.events.iter().map(|event| match *event {
        Event::Spent(shells) => -i32::from(shells),
        Event::Returned(shells) => shells.into(),
        _ => 0,
    });
    let [before, after] = [step.before, step.after].map(|it| i32::from(it.view().shells));
    assert_eq!(before + change.sum::<i32>(), after);
    assert_eq!(step.events.last() == Some(&Event::Over), step.after.tally().is_some());
    assert!(after > 0 || step.after.tally().is_some());
}

/// Goes back through the events, so that each clue meets what was unfound when it was given.
fn check_clues_as_given(step: &Step, after: &HuntView) {
    let mut heard = step.hidden.squares();
    heard.retain(|&square| after.open.contains(square));
    for event in step.events.iter().rev() {
        match event {
            Event::Struck(square, finding) => {
                assert_eq!(*finding != Finding::Miss, step.hidden.squares().contains(square));
                heard.extend((*finding != Finding::Miss).then_some(square));
            }
            Event::Clue(clue) => check_reading(clue, &heard, step.hidden),
            _ => {}
        }
    }
}

fn check_reading(clue: &Clue, heard: &[Square], hidden: &Hidden) {
    let at = clue.square;
    let offset = |it: Square| {
        (i32::from(it.column()) - i32::from(at.column()), i32::from(it.row()) - i32::from(at.row()))
    };
    let way = |it| (offset(it).0.signum(), offset(it).1.signum());
    let count = |is: &dyn Fn(Square) -> bool| heard.iter().filter(|&&it| is(it)).count() as u8;
    let nearest = heard.iter().map(|&it| steps(at, it)).min().unwrap();
    let ship = hidden.ships.iter().find(|ship| ship.contains(&at));
    let truth = match clue.reading {
        Reading::Steps(_) => Reading::Steps(nearest),
        Reading::Around(_) => {
            Reading::Around(count(&|it| offset(it).0.abs() <= 1 && offset(it).1.abs() <= 1))
        }
        Reading::Lines(..) => Reading::Lines(
            count(&|it| it.row() == at.row()),
            count(&|it| it.column() == at.column()),
        ),
        Reading::Sightings(_) => {
            Reading::Sightings(Facing::ALL.map(|facing| count(&|it| way(it) == facing.step()) > 0))
        }
        Reading::Bearing(right, down) => {
            let is_meant = |it| steps(at, it) == nearest && way(it) == (right.into(), down.into());
            return assert!(count(&is_meant) > 0, "{clue:?}");
        }
        _ if ship.unwrap().iter().all(|it| it.row() == at.row()) => Reading::Across,
        _ => Reading::Down,
    };
    assert_eq!(clue.reading, truth);
}

fn check_view(shown: &HuntView, hidden: &Hidden, is_under_way: bool) {
    let occupied = hidden.squares();
    for patch in shown.clues.iter().flat_map(|clue| &clue.patches) {
        let within = occupied.iter().filter(|&&it| patch.squares.contains(it)).count() as u8;
        assert!(within > 0 && patch.count.is_none_or(|count| count == within), "{patch:?}");
    }
    let patches = shown.clues.iter().flat_map(|clue| &clue.patches);
    assert_eq!(patches.fold(SquareSet::default(), |lit, it| lit | it.squares), shown.lit);
    for (tag, ship) in shown.tags.iter().zip(&hidden.ships) {
        assert_eq!(tag.is_sunk, !ship.iter().any(|&it| shown.open.contains(it)));
        assert_eq!(tag.place.is_some(), tag.is_sunk || !is_under_way);
        let struck = if tag.is_sunk { SquareState::Sunk(tag.unit) } else { SquareState::Hit };
        assert!(ship.iter().all(|&it| shown.open.contains(it) || shown.state(it) == struck));
    }
    for &(square, decoy) in &hidden.decoys {
        let is_found = !shown.open.contains(square);
        assert_eq!(shown.state(square) == SquareState::Decoy(decoy), is_found);
        assert_eq!(shown.decoys.contains(&(square, decoy)), is_found || !is_under_way);
    }
    assert!(!occupied.iter().any(|&square| shown.settled.contains(square)));
}
