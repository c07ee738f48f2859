//! Rules as data: their text, their limits, and the fleets drawn for them.

use std::collections::HashMap;

use battleship_core::*;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

fn rules(text: &str) -> Rules {
    text.parse().unwrap()
}

#[test]
fn each_preset_is_its_written_form() {
    for (id, written) in [
        ("classic", "10x10:5,4,3,3,2"),
        ("quick", "7x7:4,3,2"),
        ("salvo", "10x10:5,4,3,3,2:salvo"),
        ("sea-battle", "10x10:4,3,3,2,2,2,1,1,1,1:apart:again"),
        ("arsenal", "10x10:5,4,3,3,2:armed"),
        ("german", "10x10:5,4,4,3,3,3,2,2,2,2:apart:again"),
    ] {
        assert_eq!(rules(written).to_string(), id);
    }
    // The table is not validated as it is built, so reading each row back is what does that.
    for &preset in Preset::ALL {
        let json = serde_json::to_string(&preset.rules()).unwrap();
        assert_eq!(serde_json::from_str::<Rules>(&json).unwrap().preset(), Some(preset));
        assert_eq!(rules(preset.id()), preset.rules());
    }
}

#[test]
fn rules_are_written_one_way() {
    for (typed, written) in [
        ("10x10:2,3,3,4,5:again", "classic:again"),
        ("classic:apart", "10x10:5,4,3,3,2:apart"),
        ("quick:salvo", "7x7:4,3,2:salvo"),
        ("1986:again", "1986:again"),
        ("5x12:1,5:again:silent:apart", "5x12:5,1:apart:silent:again"),
    ] {
        assert_eq!(rules(typed).to_string(), written);
    }
    assert_eq!(rules("salvo").setup().to_string(), "classic");
    assert_eq!("salvo".parse::<Setup>(), Err(SetupError::Unreadable));
    let stored = |text| serde_json::to_string(&rules(text)).unwrap();
    assert_eq!(stored("salvo"), r#"{"mode":"classic:salvo","fire_again":false}"#);
    assert_eq!(stored("quick:again"), r#"{"mode":"7x7:4,3,2","fire_again":true}"#);
}

#[test]
fn rules_that_make_no_game_are_refused_with_the_cause() {
    use SetupError::*;
    for (cause, texts) in [
        (Unreadable, &["", "chess", "7x7", "7:4", "7x7:4,", "7x7:-4", "7x7:4:loud", "quick:"][..]),
        (GridSize, &["4x7:2", "7x13:2", "26x9:5", "7x99999999999999999999:2"]),
        (ShipCount, &["7x7:", "12x12:1,1,1,1,1,1,1,1,1,1,1,1,1"]),
        (ShipLength, &["7x7:6", "7x7:3,0", "7x7:256"]),
        (
            DoesNotFit,
            &["5x5:5,5,5,5,5,1", "6x6:4,4,4,4,4,4,4,4,4", "6x6:1,1,1,1,1,1,1,1,1,1:apart"],
        ),
        (SilentSalvo, &["quick:silent:salvo", "salvo:silent"]),
        (TwoTurnRules, &["quick:again:salvo", "salvo:again"]),
        (OnlyAgain, &["planes:salvo", "planes-10:apart", "1986:salvo", "1986:silent"]),
    ] {
        texts.iter().for_each(|text| assert_eq!(text.parse::<Rules>(), Err(cause), "{text}"));
    }
    assert_eq!(Setup::ships(7, 7, &[2], Spacing::Apart, Announce::Noses), Err(ShipsWithNoses));
}

/// The count is that of a search with no limit, so the limit refuses no fleet that fits. A wide
/// grid is searched as the tall one is.
#[test]
fn every_fleet_that_fits_is_accepted() {
    fn count(accepts: &dyn Fn(&[u8]) -> bool, ships: &mut Vec<u8>) -> usize {
        let longer = (1..=ships.last().copied().unwrap_or(5)).map(|length| {
            ships.push(length);
            let found = if accepts(ships) { 1 + count(accepts, ships) } else { 0 };
            ships.pop();
            found
        });
        longer.sum()
    }
    let mut accepted = 0;
    for spacing in [Spacing::MayTouch, Spacing::Apart] {
        for (width, height) in
            Setup::SIDES.flat_map(|width| (width..=12).map(move |it| (width, it)))
        {
            let accepts = |ships: &[u8]| {
                Setup::ships(width, height, ships, spacing, Announce::Sinkings).is_ok()
            };
            accepted += count(&accepts, &mut Vec::new());
        }
    }
    assert_eq!(accepted, 333_284);
}

#[test]
fn ships_are_named_by_length_unless_they_are_the_classic_five() {
    let names =
        |text| rules(text).setup().units().iter().map(|it| it.class().id()).collect::<Vec<_>>();
    assert_eq!(
        names("8x8:5,4,3,3,2"),
        ["carrier", "battleship", "cruiser", "submarine", "destroyer"]
    );
    assert_eq!(names("8x8:3,3,2,1"), ["cruiser", "cruiser", "destroyer", "submarine"]);
    assert_eq!(rules("sea-battle").setup().answers().count(), 6);
    let quick = rules("7x7:1").setup();
    assert_eq!(quick.unit(0).placements(quick.grid()).len(), 49);
}

/// Every fleet as the squares of each length of ship, with how often it was drawn.
fn tally(text: &str, draws: usize) -> Vec<f64> {
    let (setup, random) = (rules(text).setup(), &mut Xoshiro256PlusPlus::seed_from_u64(1));
    let mut counts = HashMap::new();
    for _ in 0..draws {
        let fleet = Fleet::random_in(setup, random);
        assert_eq!(Fleet::try_from(Draft::from(&fleet)).as_ref(), Ok(&fleet));
        let mut ships: Vec<_> =
            fleet.units().map(|(unit, at)| (unit.size(), at.to_string())).collect();
        ships.sort();
        *counts.entry(ships).or_insert(0.0) += 1.0;
    }
    counts.into_values().collect()
}

#[test]
fn every_fleet_is_drawn_equally_often() {
    for (text, fleets) in
        [("5x5:5,4", 100), ("6x5:4,3,3,2,1,1:apart", 496), ("5x5:5,5,4,4,4,3", 12)]
    {
        let counts = tally(text, 20 * fleets);
        assert_eq!(counts.len(), fleets, "{text}");
        let chi_squared: f64 = counts.iter().map(|count| (count - 20.0).powi(2) / 20.0).sum();
        let (mean, deviation) = (fleets as f64, (2.0 * fleets as f64).sqrt());
        assert!(chi_squared < mean + 3.0 * deviation, "{text}: {chi_squared}");
    }
}

#[test]
fn a_fleet_that_barely_fits_is_legal_and_varied() {
    for text in ["10x10:5,5,5,5,4,4,4,4,3,3:apart", "11x7:4,4,4,4,4,4,3,2,2,1,1,1:apart"] {
        assert!(tally(text, 10).len() >= 9, "{text}");
    }
}

#[test]
fn a_draw_ends_even_if_the_picks_are_not_random() {
    let fleet = Fleet::draw_in(rules("german").setup(), |_| 0);
    assert_eq!(Draft::from(&fleet).places().len(), 10);
}
