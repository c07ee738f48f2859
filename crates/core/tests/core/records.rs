//! Frozen records. They are never written again: a game that a release recorded opens in every
//! later one.

use battleship_core::*;

use crate::support::fire;

fn game(rules: &str, places: &str, volleys: &[&str]) -> Game {
    let rules: Rules = rules.parse().unwrap();
    let places: Vec<Placement> = places.split(',').map(|at| at.parse().unwrap()).collect();
    let fleet = Fleet::placed(rules.setup(), &places).unwrap();
    let mut game = Game::new(rules, [fleet.clone(), fleet], Side::Two).unwrap();
    for volley in volleys {
        fire(&mut game, volley).unwrap();
    }
    game
}

#[test]
fn version_2_spells_out_the_setup() {
    let record = |shots: &[u8]| {
        let (flags, fleet, count) = ([32 + 4], [0, 3, 29, 3], [shots.len() as u8, 0]);
        [&[2, 13][..], b"5x6:2,1:apart", &flags, &fleet, &fleet, &count, shots].concat()
    };
    let won = game("5x6:2,1:apart:salvo", "A1 left, E6 left", &["A1 E6", "C3", "B1 C3"]);
    assert_eq!((won.rules().record_version(), won.to_bytes()), (2, record(&[0, 29, 12, 1])));
    assert_eq!(Game::from_bytes(&record(&[0, 29, 12, 1])), Ok(won));
    // A shot called after the winning one is no part of the game, and no other volley is short.
    assert_eq!(Game::from_bytes(&record(&[0, 29, 12, 1, 12])), Err(RecordError::Malformed));
    assert_eq!(Game::from_bytes(&record(&[0])), Err(ShotError::VolleySize(2).into()));
}

#[test]
fn version_3_packs_the_setup_and_holds_weapons() {
    let (setup, islands) = ([5, 6, 4 + 8 + 16, 2, 5, 1], [0, 16, 0, 32]);
    let (flags, fleet) = ([4], [0, 0, 3, 3]);
    let shots = [20, 20, 21, 21, 22, 22, 241, 1, 0, 240, 0, 23, 23, 24, 24, 25, 25, 247, 4];
    let record = [&[3][..], &setup, &islands, &flags, &fleet, &fleet, &[19, 0], &shots].concat();

    let misses = ["A5", "A5", "B5", "B5", "C5", "C5"];
    let mut played = game("5x6:V,2:islands=C3,E6:named:armed", "A1 up, D1 left", &misses);
    let rest = "sonar B1,shot A1,bomb A1,shot D5,shot D5,shot E5,shot E5,shot A6,shot A6";
    for action in rest.split(',').chain(["torpedo E1 left"]) {
        let Phase::Turn(side) = played.phase() else { panic!("it goes on") };
        played.play(side, &action.parse().unwrap()).unwrap();
    }
    assert_eq!(played.to_bytes(), record);
    assert_eq!(Game::from_bytes(&record), Ok(played));
}

#[test]
fn armed_knowledge_is_stored_as_its_moves() {
    let stored = concat!(
        r#"{"mode":"5x5:V,2:named:armed","shots":["A5 miss","B5 miss","C5 miss","#,
        r#""torpedo A2 right: A2 miss, B2 hit cruiser","D5 miss","E5 miss","E4 miss","sonar B2: 2"]}"#,
    );
    let known: Knowledge = serde_json::from_str(stored).unwrap();
    assert_eq!((known.shots().len(), known.turns(), known.charge()), (8, 7, 0));
    assert_eq!(serde_json::to_string(&known).unwrap(), stored);
}

#[test]
fn the_lowest_version_that_holds_a_game_is_written() {
    let version = |rules| {
        let game = game(rules, "A1 left, A3 left, A5 left, A7 left, A9 left", &[]);
        assert_eq!(game.to_bytes()[0], game.rules().record_version());
        game.rules().record_version()
    };
    assert_eq!(["classic", "10x10:5,4,3,3,2:again"].map(version), [1, 1]);
    assert_eq!(["classic:salvo", "classic:apart", "9x9:5,4,3,3,2"].map(version), [2, 2, 2]);
    assert_eq!(["arsenal", "classic:named", "classic:islands=J1"].map(version), [3, 3, 3]);
}

#[test]
fn a_record_of_impossible_rules_gives_the_cause() {
    assert_eq!(Game::from_bytes(b"\x02\x054x4:1"), Err(SetupError::GridSize.into()));
    assert_eq!(Game::from_bytes(&[4]), Err(RecordError::Newer));
}
