use std::{fmt::Debug, hash::Hash};

use battleship_core::*;

use super::{read, small_fleet};
use crate::{implement, stored};

implement!(Battle, Volley => Clone);
implement!(Battle, BySide<u8>, Volley => Debug);
implement!(Battle, BySide<u8>, Volley => Eq);
implement!(BySide<u8> => Copy);
implement!(BySide<u8> => Default);
implement!(BySide<u8> => Hash);
implement!(Battle => Send);
implement!(Battle => Sync);

const SALVO: &str = "5x5:2,1:apart:salvo";

#[test]
fn values_are_kept_by_side() {
    const PAIR: BySide<u8> = BySide::new(1, 2);
    let mut pair = BySide::from_fn(|side| side.index() as u8).map(|index| index + 1);
    assert_eq!((pair, const { PAIR.as_ref() }[Side::Two]), (stored("[1,2]"), &2));
    pair[Side::One] = 7;
    assert_eq!(<[u8; 2]>::from(pair), [7, 2]);
}

#[test]
fn knowledge_marks_water_and_wrecks() {
    let mut hunt = Hunt::new(small_fleet());
    let shots: Vec<Shot> = hunt.fire_volley(&[read("E5"), read("E4")]).unwrap();
    let known = Knowledge::with_shots(small_fleet().setup(), &shots).unwrap();
    assert_eq!(&known, hunt.knowledge());
    let json = r#"{"mode":"5x5:2,1:apart","shots":["E5 sunk submarine","E4 miss"]}"#;
    assert_eq!((&known, known.after(0)), (&stored(json), Knowledge::blank(known.setup())));
    assert!(known.is_water(read("D4")) && known.is_destroyed(1) && !known.is_destroyed(0));
    assert_eq!(known.check(read("D4")), Err(ShotError::Water(read("D4"))));
    assert_eq!((known.unshot().count(), known.mode()), (21, Mode::Classic));
}

#[test]
fn battles_go_forward_by_answers() {
    let mut battle = Battle::new(read(SALVO), Side::Two);
    assert_eq!((battle.rules(), battle.setup()), (read(SALVO), small_fleet().setup()));
    assert_eq!((battle.first(), battle.is_solo(), battle.volley_size()), (Side::Two, false, 2));
    assert_eq!(battle.check(&[read("A1")]), Err(ShotError::VolleySize(2)));
    assert_eq!(battle.check(&[read("A1"); 2]), Err(ShotError::Repeated(read("A1"))));
    assert_eq!(battle.record(read("A1 hit")), Err(ShotError::VolleySize(2)));
    assert_eq!(battle.record_volley(&[]), Err(ShotError::VolleySize(2)));
    battle.record_volley(&[read("E5 sunk submarine"), read("A1 hit")]).unwrap();
    battle.record(read("C3 miss")).unwrap();
    let Volley { shooter, shots, .. } = battle.volleys()[0].clone();
    assert_eq!((shooter, shots, battle.phase()), (Side::Two, 0..2, Phase::Turn(Side::Two)));
    let shots: Vec<(Side, Shot)> = battle.shots();
    assert_eq!(shots[2], (Side::One, read("C3 miss")));
    let past_the_win = battle.record_volley(&[read("B1 sunk destroyer"), read("C4 miss")]);
    assert_eq!(past_the_win, Err(ShotError::GameOver));
    battle.record(read("B1 sunk destroyer")).unwrap();
    assert_eq!((battle.outcome().unwrap().winner, battle.volley_size()), (Side::Two, 0));
    assert_eq!(battle.surrender(Side::One), Err(ShotError::GameOver));

    let mut solo = Battle::solo(battle.setup());
    assert!(solo.knowledge(Side::One).is_some() && solo.knowledge(Side::Two).is_none());
    assert_eq!(solo.surrender(Side::Two), Err(ShotError::GameOver));
    assert_eq!(solo.surrender(Side::One), Ok(()));
}

#[test]
fn games_of_any_rules_are_played_and_recorded() {
    let mut game = Game::new(read(SALVO), [small_fleet(), small_fleet()], Side::One).unwrap();
    assert_eq!(game.fire(read("A1")), Err(ShotError::VolleySize(2)));
    game.fire_volley(&[read("A1"), read("E5")]).unwrap();
    assert_eq!(game.fire(read("C3")), Ok(Answer::Miss));
    assert_eq!(game.fire_volley(&[read("B1"), read("C4")]), Ok(vec![read("B1 sunk destroyer")]));
    assert_eq!((game.fleet(Side::One), game.battle().volleys().len()), (Some(&small_fleet()), 3));
    let record =
        b"\x02\x0d5x5:2,1:apart\x20\x00\x03\x18\x03\x00\x03\x18\x03\x04\x00\x00\x18\x0c\x01";
    assert_eq!((game.record_version(), game.to_bytes()), (2_u8, record.to_vec()));
    assert_eq!(Game::from_bytes(record), Ok(game));
    assert_eq!(Game::from_bytes(b"\x02\x054x5:2"), Err(RecordError::Rules(SetupError::GridSize)));
}
