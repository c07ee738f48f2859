//! Ships apart, twins and salvo, in small games.

use battleship_core::*;

use crate::support::fire;

fn squares(text: &str) -> Vec<Square> {
    text.split_whitespace().map(|at| at.parse().unwrap()).collect()
}

fn known(setup: &str, shots: &str) -> Knowledge {
    let shots: Vec<Shot> = shots.split(',').map(|shot| shot.parse().unwrap()).collect();
    Knowledge::with_shots(setup.parse().unwrap(), &shots).unwrap()
}

/// Both sides hide a cruiser on A1 to C1, a destroyer on A3 and A4, and a submarine on E5.
fn game(options: &str) -> Game {
    let rules: Rules = format!("5x5:3,2,1{options}").parse().unwrap();
    let places = ["A1 left", "A3 up", "E5 left"].map(|at| at.parse().unwrap());
    let fleet = Fleet::placed(rules.setup(), &places).unwrap();
    Game::new(rules, [fleet.clone(), fleet], Side::One).unwrap()
}

#[test]
fn a_ship_apart_claims_its_ring_and_a_refusal_names_it() {
    let mut draft = Draft::from(game(":apart").fleet(Side::One).unwrap());
    let mut place = |at: &str| draft.place(2, at.parse().unwrap());
    assert_eq!(place("D2 left"), Err(PlacementError::TooClose(Class::Cruiser)));
    assert_eq!(place("A4 left"), Err(PlacementError::Overlaps(Class::Destroyer)));
    assert_eq!(place("D4 left"), Ok(()));
    draft.remove(1);
    draft.remove(2);
    let water: Vec<_> = draft.setup().grid().squares().filter(|&at| draft.is_water(at)).collect();
    assert_eq!(water, squares("D1 A2 B2 C2 D2"));
}

#[test]
fn the_diagonals_of_a_hit_and_the_ring_of_a_wreck_are_plain_water() {
    let water = |setup, shots| {
        let knowledge = known(setup, shots);
        knowledge.setup().grid().squares().filter(|&at| knowledge.is_water(at)).collect::<Vec<_>>()
    };
    assert_eq!(water("5x5:3,1:apart", "B2 hit, A1 miss"), squares("C1 A3 C3"));
    assert_eq!(water("5x5:3,1:apart", "E5 sunk submarine"), squares("D4 E4 D5"));
    assert_eq!(
        water("5x5:3,1:apart", "B1 hit, D1 hit, C1 sunk cruiser"),
        squares("A1 E1 A2 B2 C2 D2 E2")
    );
    assert_eq!(water("5x5:3,1:apart:silent", "A1 hit"), squares("B2"));
    assert_eq!(water("5x5:3,1", "E5 sunk submarine"), []);
}

#[test]
fn a_shot_at_plain_water_is_refused_and_costs_no_turn() {
    let mut game = game(":apart:again");
    assert_eq!(fire(&mut game, "E5").unwrap(), "sunk submarine");
    let before = game.clone();
    assert_eq!(fire(&mut game, "D4"), Err(ShotError::Water(squares("D4")[0])));
    assert_eq!(game, before);
    assert_eq!(game.battle().knowledge(Side::One).unwrap().unshot().count(), 21);
}

#[test]
fn twins_sink_in_the_order_of_the_fleet_and_each_leaves_a_wreck() {
    let shots = "A1 hit, B1 sunk destroyer, E5 sunk submarine, E1 hit, E2 sunk destroyer";
    let knowledge = known("5x5:2,2,2,1,1", shots);
    let destroyed =
        |knowledge: &Knowledge| [0, 1, 2, 3, 4].map(|unit| knowledge.is_destroyed(unit));
    assert_eq!(destroyed(&knowledge.after(2)), [true, false, false, false, false]);
    assert_eq!(destroyed(&knowledge), [true, true, false, true, false]);
    let wrecks: Vec<_> = knowledge.wrecks().iter().map(|(_, at)| at.to_string()).collect();
    assert_eq!(wrecks, ["A1 left", "E5 left", "E1 up"]);

    let planes = known("planes", "C1 nose");
    assert!(planes.is_destroyed(0) && !planes.is_destroyed(1) && planes.wrecks().is_empty());
}

#[test]
fn a_volley_has_a_shot_for_each_ship_afloat() {
    let mut game = game(":apart:salvo");
    let before = game.clone();
    assert_eq!(fire(&mut game, "A1 B1"), Err(ShotError::VolleySize(3)));
    assert_eq!(fire(&mut game, "A1 B1 A1"), Err(ShotError::Repeated(squares("A1")[0])));
    assert_eq!(game, before);
    // D4 was not yet known to be water when it was called.
    assert_eq!(fire(&mut game, "E5 D4 A3").unwrap(), "sunk submarine, miss, hit");
    assert_eq!((game.phase(), game.battle().volley_size()), (Phase::Turn(Side::Two), 2));
    assert_eq!(fire(&mut game, "A4 A3").unwrap(), "hit, sunk destroyer");
    assert_eq!(fire(&mut game, "A1 B1").unwrap(), "hit, hit");
    let volleys = game.battle().strikes().map(|it| (it.side, it.shots().count()));
    assert!(volleys.eq([(Side::One, 3), (Side::Two, 2), (Side::One, 2)]));
}

#[test]
fn a_short_volley_is_refused_even_if_it_would_win() {
    let mut game = game(":salvo");
    for volley in ["A1 B1 C1", "E1 E2", "A3 A4 D1", "E3"] {
        fire(&mut game, volley).unwrap();
    }
    assert_eq!(fire(&mut game, "E5"), Err(ShotError::VolleySize(3)));
    assert_eq!(fire(&mut game, "D5 E5 C5").unwrap(), "miss, sunk submarine");
    assert_eq!((game.outcome().unwrap().winner, game.battle().volley_size()), (Side::One, 0));
}

#[test]
fn a_battle_refuses_answers_that_its_rules_never_give() {
    let mut battle = game(":salvo").battle().clone();
    let before = battle.clone();
    let volley = ["A1 hit", "A2 miss", "A3 nose"].map(|shot| shot.parse().unwrap());
    let mut record =
        |called, reports| battle.record_move(Side::One, &Move::Volley(squares(called)), reports);
    assert_eq!(record("A1 A2 A3", &volley[..]), Err(ShotError::NeverAnnounced(Answer::Nose)));
    assert_eq!(record("A1", &volley[..1]), Err(ShotError::VolleySize(3)));
    assert_eq!(battle, before);
}

#[test]
fn values_by_side_are_stored_as_a_pair() {
    let mut scores = BySide::from_fn(Side::index).map(|index| 10 * index);
    scores[Side::One] += 1;
    assert_eq!(serde_json::to_string(&scores).unwrap(), "[1,10]");
}
