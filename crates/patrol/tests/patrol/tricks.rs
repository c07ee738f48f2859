//! What each host does, and that it is told beforehand.

use battleship_patrol::{Event, Finding, Trick};

use crate::{known_sea::Scene, sailing::hunt};

#[test]
fn a_plain_miss_is_a_splash_a_shell_a_clue_and_a_ripple() {
    let events = Scene::new("", "none").play("A1");
    let [
        Event::Struck(_, Finding::Miss),
        Event::Spent(1),
        Event::Clue(_),
        Event::Settled(_, water),
    ] = events[..]
    else {
        panic!("{events:?}");
    };
    assert_eq!(water.iter().map(|it| it.to_string()).collect::<Vec<_>>(), ["B1", "A2"]);
}

#[test]
fn milo_silences_every_second_miss_whatever_the_gear() {
    let mut scene = Scene::new("spyglass", "nap").after("B1,B2");
    assert_eq!(hunt(&scene.0).due_trick, Some(Trick::Nap));
    assert_eq!(scene.play("C1").last(), Some(&Event::Trick(Trick::Nap)));
    assert_eq!(hunt(&scene.after("D4").0).clues.len(), 3);
}

#[test]
fn pinch_holds_the_oldest_piece() {
    let scene = Scene::new("cat,bomb-rack", "pinch").after("A1");
    assert_eq!((scene.change(), hunt(&scene.0).loaded.len()), (-1, 1));
    assert!(scene.0.view().slots.iter().map(|slot| slot.is_pinched).eq([true, false]));
}

#[test]
fn fang_bites_after_two_misses_running() {
    let change = |moves| Scene::new("", "bite").after(moves).change();
    assert_eq!(["B1,A5,C1", "B1,C1", "B1,C1,D1"].map(change), [-2, -3, -4]);
}

#[test]
fn otto_inks_the_squares_round_a_miss() {
    let mut scene = Scene::new("", "ink").after("B1");
    assert!(scene.play("C1").contains(&Event::Muffled("C1".parse().unwrap())));
    assert_eq!(hunt(&scene.0).clues.len(), 1);
}
