//! Deployment and pencil work.

use battleship_core::{Class, Facing, Fleet, Knowledge, Mode, Placement, Square};
use proptest::{prelude::*, sample::Index};

use super::{CLASSIC, fleet, seeded};
use crate::{
    game::{
        deployment::{Deployment, Refusal, Step},
        deployment_history::DeploymentHistory,
    },
    input::pencil::{Kit, Pencil, Tool},
};

fn at(text: &str) -> Square {
    text.parse().unwrap()
}

fn place(text: &str) -> Placement {
    text.parse().unwrap()
}

fn deployed(places: [&str; 5]) -> Deployment {
    (&Fleet::placed(Mode::Classic.setup(), &places.map(place)).unwrap()).into()
}

fn spread_out() -> Deployment {
    deployed(["A1 left", "A3 left", "A5 left", "A7 left", "E10 left"])
}

fn typed(deployment: &mut Deployment, text: &str) -> Step {
    deployment.place_typed(deployment.draft().setup().grid().parse_command(text).unwrap())
}

#[test]
fn a_unit_put_down_over_an_edge_slides_in() {
    let mut deployment = spread_out();
    deployment.tap(at("B1"));
    assert_eq!(deployment.tap(at("J9")), Step::Placed(0, place("F9 left")));
    assert_eq!(deployment.hand(), None);
}

#[test]
fn a_unit_turned_beside_an_edge_slides_in() {
    let mut deployment = spread_out();
    deployment.tap(at("F10"));
    assert_eq!(deployment.rotate(), Step::Placed(4, place("E9 up")));
}

#[test]
fn an_overlap_leaves_the_unit_in_hand_and_the_draft_as_it_was() {
    let mut deployment = spread_out();
    deployment.tap(at("A1"));
    assert_eq!(deployment.rotate(), Step::Refused(Refusal::Overlaps(Class::Battleship)));
    assert_eq!(deployment.draft(), spread_out().draft());
    assert_eq!(deployment.hand().unwrap().refused, Some(place("A1 up")));
    assert_eq!(deployment.tap(at("J1")), Step::Placed(0, place("J1 up")));
}

#[test]
fn with_nothing_in_hand_nothing_changes() {
    let mut deployment = spread_out();
    assert_eq!(deployment.rotate(), Step::Refused(Refusal::NothingInHand));
    assert_eq!(deployment.tap(at("J5")), Step::Refused(Refusal::NothingInHand));
    assert_eq!(deployment, spread_out());
}

#[test]
fn a_second_tap_on_the_same_square_puts_a_unit_back() {
    let mut deployment = spread_out();
    deployment.tap(at("C1"));
    deployment.tap(at("C1"));
    assert_eq!((deployment.draft(), deployment.hand()), (spread_out().draft(), None));
}

#[test]
fn a_drag_keeps_hold_of_the_square_it_began_on() {
    let step = spread_out().drag(Some(at("C1")), at("G2"));
    assert_eq!(step, Some(Step::Placed(0, place("E2 left"))));
}

#[test]
fn a_typed_ship_is_placed_or_gets_its_cause() {
    let mut deployment = Deployment::cleared(Mode::Classic.setup());
    assert_eq!(typed(&mut deployment, "A5,A1"), Step::Placed(0, place("A1 up")));
    assert_eq!(typed(&mut deployment, "C1 E1"), Step::Placed(2, place("C1 left")));
    let wrong_length = Refusal::WrongLength { class: Class::Battleship, needs: 4, got: 5 };
    for (text, refusal) in [
        ("B2 C3", Refusal::NotStraight),
        ("J1 J5", wrong_length),
        ("D1 D4", Refusal::Overlaps(Class::Cruiser)),
        ("D5 up", Refusal::WrongForm),
    ] {
        assert_eq!(typed(&mut deployment, text), Step::Refused(refusal));
    }
}

#[test]
fn a_typed_plane_does_not_slide_in() {
    let mut deployment = Deployment::cleared(Mode::Planes.setup());
    assert_eq!(typed(&mut deployment, "A1 up"), Step::Refused(Refusal::OffBoard));
    assert_eq!(typed(&mut deployment, "C1 up"), Step::Placed(0, place("C1 up")));
}

#[test]
fn a_trial_plane_clashes_with_misses_a_wounded_nose_and_other_planes() {
    let shots = ["C1 hit", "A2 miss", "C3 hit", "J9 miss"].map(|shot| shot.parse().unwrap());
    let knowledge = Knowledge::with_shots(Mode::Planes.setup(), &shots).unwrap();
    let (mut pencil, kit) = (Pencil::default(), Kit::for_battle(Mode::Planes.setup()));
    pencil.tap(&kit, Tool::NewTrial, at("C1"));
    assert_eq!(pencil.clashes(0, &kit, &knowledge), [at("C1"), at("A2")]);
    pencil.tap(&kit, Tool::NewTrial, at("G1"));
    assert_eq!(pencil.clashes(1, &kit, &knowledge), [at("E2")]);
    pencil.turn(Mode::Planes.setup());
    assert_eq!(pencil.trials[1].at, Placement::new(at("I3"), Facing::Right));
}

#[test]
fn a_new_trial_keeps_its_nose_where_it_was_tapped_and_lies_over_the_hits() {
    let shots = ["H2 hit", "H3 hit", "H4 hit", "G3 hit"].map(|shot| shot.parse().unwrap());
    let knowledge = Knowledge::with_shots(Mode::Planes.setup(), &shots).unwrap();
    let (mut pencil, kit) = (Pencil::default(), Kit::for_battle(Mode::Planes.setup()));
    pencil.tap(&kit, Tool::NewTrial, at("I3"));
    pencil.face_best(&kit, &knowledge, at("I3"));
    assert_eq!(pencil.trials[0].at, Placement::new(at("I3"), Facing::Right));
}

#[test]
fn untouched_ships_make_way_for_a_typed_one_and_touched_ones_do_not() {
    let mut deployment = spread_out();
    assert_eq!(typed(&mut deployment, "A1 A5"), Step::Placed(0, place("A1 up")));
    let fleet = Fleet::try_from(deployment.draft().clone()).unwrap();
    assert_eq!(fleet.units().nth(3).unwrap().1, place("A7 left"));
    assert_eq!(typed(&mut deployment, "A2 B2"), Step::Refused(Refusal::Overlaps(Class::Carrier)));
    assert!(Fleet::try_from(deployment.draft().clone()).is_ok());
}

#[test]
fn a_whole_fleet_can_be_typed_over_any_random_one() {
    let ships = ["A1 E1", "A2 E2", "A3 D3", "A4 D4", "A5 D5", "A6 C6", "A7 C7", "A8 B8", "A9 B9"];
    for seed in 0..50 {
        let mut deployment = Deployment::from(&fleet(Mode::Retro.setup(), seed));
        ships.iter().for_each(|ship| _ = typed(&mut deployment, ship));
        let heads = deployment.draft().places().iter().map(|at| at.unwrap().head.to_string());
        assert!(heads.eq(ships.map(|ship| &ship[..2])), "{seed}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn no_handling_loses_a_unit_or_spoils_a_save(
        seed: u64,
        mode in prop::sample::select(Mode::ALL),
        moves in prop::collection::vec((0..3, any::<Index>(), any::<Index>()), 0..40),
    ) {
        let squares: Vec<_> = mode.setup().grid().squares().collect();
        let mut deployment = Deployment::from(&fleet(mode.setup(), seed));
        for (kind, from, to) in moves {
            match kind {
                0 => _ = deployment.tap(*to.get(&squares)),
                1 => _ = deployment.rotate(),
                _ => _ = deployment.drag(Some(*from.get(&squares)), *to.get(&squares)),
            }
            let Deployment { next_typed, ref untouched, .. } = deployment;
            let resumed = Deployment::resumed(deployment.draft().clone(), deployment.hand(), next_typed, untouched.clone());
            prop_assert_eq!(&resumed, &deployment);
            prop_assert!(Fleet::try_from(deployment.draft().clone()).is_ok());
        }
    }
}

#[test]
fn after_a_refused_turn_a_tap_takes_another_ship_or_lets_go() {
    let mut refused = spread_out();
    assert!(matches!(refused.turn(0), Step::Refused(Refusal::Overlaps(_))));
    assert_eq!(refused.clone().tap(at("B5")), Step::Held(2, Facing::Left));
    refused.tap(at("B1"));
    assert_eq!((refused.hand(), refused.draft()), (None, spread_out().draft()));
}

#[test]
fn every_change_to_a_fleet_can_be_undone_and_redone() {
    let (mut history, mut now) =
        (DeploymentHistory::default(), Deployment::from(&fleet(CLASSIC.setup(), 1)));
    let mut drafts = vec![now.draft().clone()];
    let changes: [fn(&mut Deployment); 4] = [
        |it| *it = Deployment::cleared(CLASSIC.setup()),
        |it| _ = it.tap("A1".parse().unwrap()),
        |it| _ = it.turn(0),
        |it| _ = it.drag("A1".parse().ok(), "C3".parse().unwrap()),
    ];
    for change in changes {
        let before = now.clone();
        change(&mut now);
        history.note(before, &now);
        history.note(now.clone(), &now);
        drafts.push(now.draft().clone());
    }
    for draft in drafts.iter().rev().skip(1) {
        now = history.undo(now).unwrap();
        assert_eq!(now.draft(), draft);
    }
    assert!(!history.can_undo());
    for draft in &drafts[1..] {
        now = history.redo(now).unwrap();
        assert_eq!(now.draft(), draft);
    }
    assert_eq!((history.can_redo(), now.hand().map(|hand| hand.unit)), (false, Some(1)));
}
