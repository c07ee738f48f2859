//! The text of the options, and what bent ships, named hits and planes of one's own do.

use battleship_core::*;

fn read<T: std::str::FromStr<Err: std::fmt::Debug>>(text: &str) -> T {
    text.parse().unwrap()
}

fn hunt(rules: &str, places: &str, shots: &str) -> Knowledge {
    let places: Vec<_> = places.split(',').map(read).collect();
    let mut hunt = Hunt::new(Fleet::placed(read(rules), &places).unwrap());
    shots.split(' ').for_each(|at| _ = hunt.fire(read(at)).unwrap());
    hunt.knowledge().clone()
}

#[test]
fn options_are_read_in_any_order_and_written_in_one() {
    for (typed, written) in [
        ("classic:armed", "arsenal"),
        ("arsenal:named", "10x10:5,4,3,3,2:named:armed"),
        ("8x8:2,t,2,U:armed:apart:islands=f6,D3,C3,C3", "8x8:U,T,2,2:islands=C3,D3,F6:apart:armed"),
        ("quick:salvo:named", "7x7:4,3,2:named:salvo"),
        ("7x7:plane:again", "7x7:plane:again"),
        ("10x10:plane-10,plane-10,plane-10", "planes-10"),
    ] {
        assert_eq!(read::<Rules>(typed).to_string(), written);
        assert_eq!(read::<Rules>(written), read(typed));
    }
}

#[test]
fn options_that_make_no_game_are_refused_with_the_cause() {
    use SetupError::*;
    for (cause, texts) in [
        (Unreadable, &["7x7:W", "quick:islands", "quick:islands=", "quick:islands=A1,"][..]),
        (IslandOffGrid, &["quick:islands=H1", "quick:islands=A0", "quick:islands=A99"]),
        (TooMuchLand, &["5x5:2:islands=A1,B1,C1,D1,E1,A2,B2,C2,D2"]),
        (DoesNotFit, &["5x5:5:islands=A1,B2,C3,D4,E5", "5x5:U,U,U:apart", "5x5:plane,plane"]),
        (TwoShapes(3), &["8x8:V,3", "8x8:5,3,2,V"]),
        (MixedFleet, &["9x9:plane,2", "9x9:plane,plane-10"]),
        (PlaneCount, &["12x12:plane,plane,plane,plane"]),
        (OnlyAgain, &["7x7:plane:armed", "7x7:plane:salvo", "planes:islands=A1", "1986:named"]),
        (NamedSilent, &["quick:named:silent", "quick:silent:named"]),
        (ArmedSilent, &["arsenal:silent"]),
        (ArmedAgain, &["arsenal:again", "sea-battle:armed"]),
        (ArmedSalvo, &["arsenal:salvo", "salvo:armed"]),
    ] {
        texts.iter().for_each(|text| assert_eq!(text.parse::<Rules>(), Err(cause), "{text}"));
    }
    assert_eq!(Preset::ARSENAL.rules().with_fire_again(true), Preset::ARSENAL.rules());
}

#[test]
fn bent_ships_have_four_facings_and_are_named_by_size() {
    let setup: Setup = read("8x8:U,T,V,V,2");
    let units = setup.units().into_iter().map(|it| (it.class().id(), setup.placements(it).len()));
    let (cruiser, destroyer) = (("cruiser", 196), ("destroyer", 112));
    assert!(units.eq([("carrier", 168), ("battleship", 168), cruiser, cruiser, destroyer]));
}

#[test]
fn with_bent_ships_apart_only_a_wreck_shows_water() {
    let water = |shots| {
        let known = hunt("6x6:V,2:apart", "A1 up, E6 left", shots);
        let squares = known.setup().grid().squares().filter(|&it| known.is_water(it));
        squares.map(|it| it.to_string()).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(water("A1 B2"), "");
    assert_eq!(water("A2 B2 A1"), "B1 C1 C2 A3 B3 C3");
}

#[test]
fn a_named_hit_tells_its_ship_and_so_places_a_wreck() {
    let after = |rules| hunt(rules, "F2 up, D4 left", "D4 F4 E4");
    let known = after("7x7:3,2:named");
    let reports = known.shots().iter().map(Shot::to_string);
    assert!(reports.eq(["D4 hit destroyer", "F4 hit cruiser", "E4 sunk destroyer"]));
    assert_eq!(known.answer_at(read("F4")), Some(Answer::NamedHit(Class::Cruiser)));
    assert_eq!(known.wrecks(), [(known.setup().unit(1), read("D4 left"))]);
    assert_eq!(after("7x7:3,2").wrecks(), []);
}

#[test]
fn where_hits_are_named_each_must_name_a_ship_of_the_fleet() {
    let record = |text| Knowledge::blank(read("7x7:3,1:named")).record_report(read(text));
    assert_eq!(record("A1 hit"), Err(ShotError::UnnamedHit(read("A1"))));
    assert_eq!(
        record("A1 hit carrier"),
        Err(ShotError::NeverAnnounced(Answer::NamedHit(Class::Carrier)))
    );
    assert_eq!(
        record("A1 hit submarine"),
        Err(ShotError::NeverAnnounced(Answer::NamedHit(Class::Submarine)))
    );
}

#[test]
fn one_plane_is_won_by_its_nose() {
    assert!(!hunt("7x7:plane", "C1 up", "C2").is_won());
    assert!(hunt("7x7:plane", "C1 up", "C1").is_won());
}
