//! Setups with closed squares.

use std::collections::HashMap;

use battleship_core::{
    Draft, Fleet, Game, Hunt, Knowledge, PlacementError, Setup, SetupError, ShotError, Square,
};
use proptest::prelude::*;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};

fn closing(rules: &str, squares: &str) -> Result<Setup, SetupError> {
    let closed = squares.split(' ').map(|text| text.parse::<Square>().unwrap());
    rules.parse::<Setup>().unwrap().with_closed(closed.collect())
}

/// Whether the units from this one on can be placed clear of those squares, by trying every way.
fn fits_round(draft: &mut Draft, index: usize, closed: &[Square]) -> bool {
    let Some(&unit) = draft.setup().units().get(index) else { return true };
    let places = unit.placements(draft.setup().grid()).into_iter();
    places.filter(|&at| !closed.iter().any(|&square| unit.covers(at, square))).any(|at| {
        let fits = draft.place(index, at).is_ok() && fits_round(draft, index + 1, closed);
        draft.remove(index);
        fits
    })
}

#[test]
fn neither_ships_nor_shots_may_use_them() {
    let (setup, c1) = (closing("classic", "C1").unwrap(), "C1".parse().unwrap());
    let placed = Draft::blank(setup).place(0, "A1 left".parse().unwrap());
    assert_eq!(placed, Err(PlacementError::OffBoard));
    let mut known = Knowledge::blank(setup);
    assert_eq!(known.record("C1 miss".parse().unwrap()), Err(ShotError::Closed(c1)));
    assert_eq!((known.unshot().count(), known.is_water(c1), setup.mode()), (99, false, None));
}

#[test]
fn the_fleet_must_still_fit() {
    assert_eq!(closing("5x5:5", "A1 B2 C3 D4 E5"), Err(SetupError::DoesNotFit));
    // The water between two ships may be closed.
    assert!(closing("5x5:5,5,5:apart", "A2 B2 C4 E4").is_ok());
    assert_eq!(closing("planes", "A1"), Err(SetupError::OnlyAgain));
    assert_eq!(closing("1986", "A1"), Err(SetupError::OnlyAgain));
}

#[test]
fn a_stored_game_is_never_read_as_one_on_an_open_sea() {
    let random = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    let game = Game::solo(Fleet::random_in(closing("classic", "C1").unwrap(), random));
    assert!(Game::from_bytes(&game.to_bytes()).is_err());
}

#[test]
fn a_crowded_fleet_is_drawn_evenly() {
    // The Carriers can only lie down columns A, C and E, and C's has just one place.
    let setup = closing("5x6:5,5,5:apart", "B3 D4 C1").unwrap();
    let (random, mut tally) = (&mut Xoshiro256PlusPlus::seed_from_u64(1), HashMap::new());
    for _ in 0..1200 {
        let mut squares: Vec<_> = Fleet::random_in(setup, random).squares().collect();
        squares.sort();
        *tally.entry(squares).or_insert(0) += 1;
    }
    assert_eq!(tally.len(), 4);
    assert!(tally.values().all(|count| (240..360).contains(count)), "{tally:?}");
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_fleet_is_accepted_if_it_fits_and_is_then_drawn_and_sunk(
        rules in prop::sample::select(&["5x6:4,3,3", "7x5:5,3,2:apart", "5x5:3,2,2,1:apart"]),
        count in 0..18_usize,
        seed: u64,
    ) {
        let (open, random): (Setup, _) = (rules.parse()?, &mut Xoshiro256PlusPlus::seed_from_u64(seed));
        let closed = open.grid().squares().sample(random, count);
        let Ok(setup) = open.with_closed(closed.iter().copied().collect()) else {
            prop_assert!(!fits_round(&mut Draft::blank(open), 0, &closed));
            return Ok(());
        };
        let fleet = Fleet::random_in(setup, random);
        prop_assert_eq!(&Fleet::try_from(Draft::from(&fleet))?, &fleet);
        prop_assert!(fleet.squares().all(|square| !closed.contains(&square)));
        let mut hunt = Hunt::new(fleet.clone());
        while !hunt.knowledge().is_won() {
            hunt.fire(hunt.knowledge().unshot().choose(random).unwrap())?;
            let wrecks = hunt.knowledge().wrecks();
            prop_assert!(wrecks.iter().all(|&wreck| fleet.units().any(|own| own == wreck)));
        }
    }
}
