//! Frozen records. They are never written again: a game that a release recorded opens in every
//! later one.

use battleship_core::*;

fn game(rules: &str, places: &str, volleys: &[&str]) -> Game {
    let rules: Rules = rules.parse().unwrap();
    let places: Vec<Placement> = places.split(',').map(|at| at.parse().unwrap()).collect();
    let fleet = Fleet::placed(rules.setup(), &places).unwrap();
    let mut game = Game::new(rules, [fleet.clone(), fleet], Side::Two).unwrap();
    for volley in volleys {
        let squares: Vec<_> = volley.split(' ').map(|at| at.parse().unwrap()).collect();
        game.fire_volley(&squares).unwrap();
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
    assert_eq!((won.record_version(), won.to_bytes()), (2, record(&[0, 29, 12, 1])));
    assert_eq!(Game::from_bytes(&record(&[0, 29, 12, 1])), Ok(won));
    // A shot called after the winning one is no part of the game, and no other volley is short.
    assert_eq!(Game::from_bytes(&record(&[0, 29, 12, 1, 12])), Err(RecordError::Malformed));
    assert_eq!(Game::from_bytes(&record(&[0])), Err(ShotError::VolleySize(2).into()));
}

#[test]
fn the_lowest_version_that_holds_a_game_is_written() {
    let version = |rules| {
        let game = game(rules, "A1 left, A3 left, A5 left, A7 left, A9 left", &[]);
        assert_eq!(game.to_bytes()[0], game.record_version());
        game.record_version()
    };
    assert_eq!(["classic", "10x10:5,4,3,3,2:again"].map(version), [1, 1]);
    assert_eq!(["classic:salvo", "classic:apart", "9x9:5,4,3,3,2"].map(version), [2, 2, 2]);
}

#[test]
fn a_record_of_impossible_rules_gives_the_cause() {
    assert_eq!(Game::from_bytes(b"\x02\x054x4:1"), Err(SetupError::GridSize.into()));
    assert_eq!(Game::from_bytes(&[3]), Err(RecordError::Newer));
}
