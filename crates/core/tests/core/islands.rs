//! Islands, and the fitting and drawing of fleets of any shape among them.

use std::collections::HashMap;

use battleship_core::{
    Draft, Fleet, Hunt, Knowledge, PlacementError, Setup, SetupError, ShotError, Square,
};
use proptest::prelude::*;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};

fn with_islands(rules: &str, squares: &str) -> Result<Setup, SetupError> {
    let islands = squares.split(' ').map(|text| text.parse::<Square>().unwrap());
    rules.parse::<Setup>().unwrap().to_builder().islands(islands).build()
}

/// Whether the units from this one on can be placed clear of those squares, by trying every way.
fn fits_round(draft: &mut Draft, index: usize, islands: &[Square]) -> bool {
    let Some(&unit) = draft.setup().units().get(index) else { return true };
    let places = unit.placements(draft.setup().grid()).into_iter();
    places.filter(|&at| !islands.iter().any(|&square| unit.covers(at, square))).any(|at| {
        let fits = draft.place(index, at).is_ok() && fits_round(draft, index + 1, islands);
        draft.remove(index);
        fits
    })
}

#[test]
fn neither_ships_nor_shots_may_use_them() {
    let (setup, c1) = (with_islands("classic", "C1").unwrap(), "C1".parse().unwrap());
    let placed = Draft::blank(setup).place(0, "A1 left".parse().unwrap());
    assert_eq!(placed, Err(PlacementError::Island(c1)));
    let mut known = Knowledge::blank(setup);
    assert_eq!(known.record_report("C1 miss".parse().unwrap()), Err(ShotError::Island(c1)));
    assert_eq!((known.unshot().count(), known.is_water(c1), setup.mode()), (99, false, None));
}

#[test]
fn the_fleet_must_still_fit() {
    assert_eq!(with_islands("5x5:5", "A1 B2 C3 D4 E5"), Err(SetupError::DoesNotFit));
    // The water between two ships may be land.
    assert!(with_islands("5x5:5,5,5:apart", "A2 B2 C4 E4").is_ok());
}

#[test]
fn a_crowded_fleet_is_drawn_evenly() {
    // The Carriers can only lie down columns A, C and E, and C's has just one place.
    let setup = with_islands("5x6:5,5,5:apart", "B3 D4 C1").unwrap();
    let (random, mut tally) = (&mut Xoshiro256PlusPlus::seed_from_u64(1), HashMap::new());
    for _ in 0..1200 {
        let mut squares: Vec<_> = Fleet::random_in(setup, random).squares().collect();
        squares.sort();
        *tally.entry(squares).or_insert(0) += 1;
    }
    assert_eq!(tally.len(), 4);
    assert!(tally.values().all(|count| (240..360).contains(count)), "{tally:?}");
}

#[test]
fn a_sea_too_full_for_dropping_is_drawn_evenly_by_counting() {
    // Picks of zero drop every ship on one square, until the count asks for its 16-bit numbers.
    let (setup, mut tally) = ("5x5:U,U:islands=A3,B3,C3,D3,E3".parse().unwrap(), HashMap::new());
    for nth in 0..72 {
        let mut digits = [0, 0, 0, 0, 0, 0, 0, nth].into_iter();
        let pick = |count| if count == 1 << 16 { digits.next().unwrap() } else { 0 };
        let mut squares: Vec<_> = Fleet::draw_in(setup, pick).squares().collect();
        squares.sort();
        *tally.entry(squares).or_insert(0) += 1;
    }
    // Each half of the sea has six places.
    assert_eq!(tally.into_values().collect::<Vec<_>>(), [2; 36]);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_fleet_is_accepted_if_it_fits_and_is_then_drawn_and_sunk(
        rules in prop::sample::select(&["5x6:4,3,3", "7x5:5,3,2:apart", "5x5:3,2,2,1:apart", "5x5:U,T,V", "6x5:T,V,V:apart"]),
        count in 0..9_usize,
        seed: u64,
    ) {
        let (open, random): (Setup, _) = (rules.parse()?, &mut Xoshiro256PlusPlus::seed_from_u64(seed));
        let islands = open.grid().squares().sample(random, count);
        let built = open.to_builder().islands(islands.iter().copied()).build();
        let Ok(setup) = built else {
            prop_assert_eq!(built, Err(SetupError::DoesNotFit));
            prop_assert!(!fits_round(&mut Draft::blank(open), 0, &islands));
            return Ok(());
        };
        let fleet = Fleet::random_in(setup, random);
        prop_assert_eq!(&Fleet::try_from(Draft::from(&fleet))?, &fleet);
        prop_assert!(fleet.squares().all(|square| !islands.contains(&square)));
        let mut hunt = Hunt::new(fleet.clone());
        while !hunt.knowledge().is_won() {
            hunt.fire(hunt.knowledge().unshot().choose(random).unwrap())?;
            let wrecks = hunt.knowledge().wrecks();
            prop_assert!(wrecks.iter().all(|&wreck| fleet.units().any(|own| own == wreck)));
        }
    }
}
