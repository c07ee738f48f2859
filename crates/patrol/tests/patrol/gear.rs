//! What each piece does, on one known sea.

use battleship_core::{ShotError, SquareSet};
use battleship_patrol::{Action, Effect, Event, Feat, Patrol, Reading, Refusal, Stage};

use crate::{
    known_sea::{Scene, sea},
    sailing::{hunt, piece},
};

#[test]
fn shells_are_returned_as_each_piece_says() {
    for (gear, moves, with, without) in [
        ("medal", "B2,C2,D2,A5,A4,A6", 2, 1),
        ("trophy", "B2,C2,D2", 4, 1),
        ("trophy", "A5,A6,B2,C2,D2", 2, 2),
        ("domino", "A5,A6,B2,C2", 2, 1),
        ("dice", "C1,A5", 1, -1),
        ("dice", "A5,C1,C2", -1, -1),
        ("bell", "B1,C1,D1", -2, -3),
        ("tracer", "B2,B1", 0, -1),
        ("fender", "C1,D1", -1, -2),
        ("cat", "A1,C1", -1, -2),
        ("ruler", "B1,C1,D1,E1", -2, -4),
        ("horseshoe", "B1,C2,C1", -1, -2),
        ("salvage-hook", "F1", 0, -3),
        ("fog-lamp", "D6", 0, -1),
        ("powder-keg", "A5,A6,B2,B1", -1, 0),
        ("powder-keg", "A5,A6,B1", 1, 0),
    ] {
        let change = |gear| Scene::new(gear, "none").after(moves).change();
        assert_eq!((change(gear), change("")), (with, without), "{gear}: {moves}");
    }
}

#[test]
fn clues_are_added_as_each_piece_says() {
    for (gear, moves, added) in [
        ("spyglass", "B1,B3", 1),
        ("beacon", "B1,B3", 1),
        ("bell", "B1,C1,D1", 1),
        ("sextant", "B1,C1,B5", 1),
        ("parrot", "B1,C1", 1),
        ("twin-dials", "B1,B3,D6", 2),
        ("spyglass,twin-dials", "B1", 1),
        ("diver", "A5,A6", 2),
        ("keeper", "", 2),
        ("tracer", "B2,C2,A5", 2),
        ("fog-lamp", "D6", 1),
    ] {
        let clues = |gear| hunt(&Scene::new(gear, "none").after(moves).0).clues.len();
        assert_eq!(clues(gear) - clues(""), added, "{gear}: {moves}");
    }
}

#[test]
fn weapons_are_loaded_as_each_piece_says() {
    for (gear, moves, loaded) in [
        ("bomb-rack,torpedo-tube", "", "bomb torpedo"),
        ("pinger", "A5,A6", "sonar"),
        ("kettle", "B1,B2,C1", ""),
        ("kettle", "B1,C1", "bomb"),
        ("crane", "B2,C2,D2", ""),
        ("crane", "A5,A6", "bomb"),
        ("magazine", "A5,A6,B2,C2,D2", "bomb bomb"),
        ("star-shell", "A5,A6,B2,C2,D2", "bomb"),
    ] {
        let weapons = hunt(&Scene::new(gear, "none").after(moves).0).loaded;
        assert_eq!(
            weapons.iter().map(|it| it.id()).collect::<Vec<_>>().join(" "),
            loaded,
            "{gear}"
        );
    }
}

#[test]
fn pieces_combine() {
    let lance = Scene::new("long-lance,bounty", "none").after("torpedo A2 right");
    assert_eq!(lance.change(), 4);
    let plain = Scene::new("torpedo-tube,bounty", "none").after("torpedo A2 right");
    assert_eq!(plain.change(), 1);
    assert_eq!(Scene::new("parrot,spyglass", "none").after("B1,C1,D1,E1,B3").change(), -2);
    assert_eq!(Scene::new("harpoon,medal,trophy", "none").after("C2").change(), 5);
    let stars = Scene::new("star-shell,bomb-rack", "none").after("bomb E1");
    assert_eq!((stars.change(), hunt(&stars.0).clues.len()), (0, 3));
    let net = hunt(&Scene::new("net", "none").after("A5,A6").0);
    assert_eq!(net.settled, squares("A2 A3 B3 A4 B4 C4 B5 C5 D5 B6 C6 D6"));
}

#[test]
fn a_count_falls_and_then_settles_its_area() {
    let mut scene = Scene::new("pinger", "none").after("A5,A6,sonar B3");
    assert_eq!(hunt(&scene.0).clues[0].reading, Reading::Around(2));
    scene.play("B2");
    assert_eq!(hunt(&scene.0).clues[0].reading, Reading::Around(1));
    let ripple = Event::Settled("B3".parse().unwrap(), squares("A2 A3 B3 A4 B4 C4"));
    assert_eq!(scene.play("C2").last(), Some(&ripple));
    assert!(hunt(&scene.0).clues[0].is_spent());
}

#[test]
fn a_slot_shows_where_a_miss_would_use_it() {
    let slot = Scene::new("cat", "none").after("A6").0.view().slots[0];
    assert_eq!(slot.on_miss, Some((squares("A1 F1 F6"), Effect::Return(1))));
    let slot = Scene::new("fender", "none").after("B1").0.view().slots[0];
    assert_eq!((slot.uses_left, slot.on_miss), (Some(0), None));
}

#[test]
fn two_sinkings_by_weapons_are_a_feat() {
    let mut scene = Scene::new("magazine,bomb-rack", "none").after("bomb C2,bomb A5,F4");
    assert!(scene.play("F5").contains(&Event::Feat(Feat::Demolition)));
}

#[test]
fn a_refusal_names_its_cause_and_changes_nothing() {
    let refused = |patrol: &Patrol, action| {
        let mut copy = patrol.clone();
        let refusal = copy.apply(&action).unwrap_err();
        assert_eq!(&copy, patrol);
        refusal
    };
    let at = |text: &str| text.parse().unwrap();
    let scene = Scene::new("sea-chest,cat,net,bell", "none").after("A1");
    for (text, refusal) in [
        ("shot A2", Refusal::Settled(at("A2"))),
        ("shot A1", ShotError::Repeated(at("A1")).into()),
        ("shot C3", ShotError::Island(at("C3")).into()),
        ("shot Z9", ShotError::OffBoard(at("Z9")).into()),
        ("shot B2 C2", ShotError::VolleySize(1).into()),
        ("bomb C2", ShotError::NotLoaded.into()),
    ] {
        assert_eq!(refused(&scene.0, Action::Play(text.parse().unwrap())), refusal);
    }
    assert_eq!(refused(&scene.0, Action::TakeShells), Refusal::NotNow);

    let won = scene.after("B2,C2,D2,A5,A6,F4,F5").0;
    let Stage::ChoosingGear(_, offer) = won.view().stage else { panic!() };
    let take =
        |gear, old: Option<&str>| refused(&won, Action::Take { gear, replacing: old.map(piece) });
    assert_eq!(take(piece("cat"), Some("net")), Refusal::NotOffered(piece("cat")));
    assert_eq!(take(offer.gear[0], None), Refusal::SlotsFull);
    assert_eq!(take(offer.gear[0], Some("sea-chest")), Refusal::NotReplaceable(piece("sea-chest")));
}

#[test]
fn the_last_shell_ends_the_patrol_unless_its_miss_is_free() {
    let last = |gear| Scene(sea(gear, "none", 1)).after("A1").0.tally().map(|it| it.hunts_won());
    assert_eq!((last(""), last("cat")), (Some(1), None));
}

fn squares(text: &str) -> SquareSet {
    text.split(' ').map(|square| square.parse().unwrap()).collect()
}
