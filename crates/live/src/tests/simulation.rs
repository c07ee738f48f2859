//! Whole games over a network that loses, repeats and reorders, between devices that restart.

use battleship_core::{Game, Side};
use rand::{RngExt, seq::IndexedRandom};

use super::*;
use crate::{Phrase, log::Log};

const SMALL: [&str; 6] = [
    "5x5:3,2",
    "5x5:3,2:again",
    "5x5:3,2,2:salvo",
    "6x5:3,2,1:apart",
    "6x6:3,2,1:apart:salvo",
    "5x5:4,2:silent",
];
const LARGE: [&str; 8] =
    ["classic", "planes", "planes-10:again", "1986", "quick", "salvo", "sea-battle", "german"];

/// All of a game, with the host as `true`, whichever side's record it is.
fn as_seen(game: &Game, host: Side) -> impl PartialEq + std::fmt::Debug {
    let shots: Vec<_> = game.shots().into_iter().map(|(side, it)| (side == host, it)).collect();
    let outcome = game.outcome().map(|it| (it.winner == host, it.by_surrender));
    (game.fleet(host), game.fleet(!host), game.rules(), shots, outcome)
}

/// Half the shots are at ships, which keeps games short.
fn fire_with_luck(game: &mut Match, target: Option<Fleet>, rng: &mut Rng) {
    let open = |square: &Square| game.battle().check(&[*square]).is_ok();
    let lucky = target.and_then(|fleet| fleet.squares().filter(open).last());
    match lucky.filter(|_| rng.random_bool(0.5)) {
        Some(square) => game.fire(&[square]),
        None => fire_at_random(game, rng),
    };
}

fn simulate(mut both: [Match; 2], rng: &mut Rng) -> [Match; 2] {
    let mut air: Vec<Letter> = Vec::new();
    let quits = rng.random_bool(0.2);
    for step in 0.. {
        if both.iter().all(|game| game.standing() == Standing::Verified) {
            break;
        }
        assert!(step < 100_000, "stuck: {both:#?}");
        let side = rng.random_range(0..2);
        let target = both[1 - side].fleet().cloned();
        let game = &mut both[side];
        match rng.random_range(0..20) {
            0 if rng.random_bool(0.3) => {
                let restored = Match::restore(&game.save()).unwrap();
                assert_eq!(restored, *game);
                *game = restored;
            }
            1 if game.state.theirs.commitment.is_some() && game.fleet().is_some() => {
                if quits && rng.random_bool(0.2) {
                    game.give_up();
                } else {
                    game.say(*Phrase::ALL.choose(rng).unwrap());
                }
            }
            ..6 if game.standing() == Standing::Deploying => deploy(game, rng),
            ..6 => fire_with_luck(game, target, rng),
            6..11 => {
                let log = Log::from_bytes(&game.log().unwrap().to_bytes());
                air.insert(rng.random_range(0..=air.len()), Letter { log, ..letter(game) });
                air.truncate(4);
            }
            // Anything in the air may come to either side, its author too, any number of times.
            _ => air.choose(rng).into_iter().for_each(|letter| game.receive(letter, 0)),
        }
        assert!(!matches!(game.standing(), Standing::Foul(_) | Standing::SeatTaken), "{game:?}");
    }
    both
}

#[test]
fn ten_thousand_games_over_a_bad_network_end_with_equal_records() {
    let rng = &mut rng(1967);
    // Each pair plays ten, which tries rematches too.
    for series in 0..1000 {
        let rules = LARGE.get(series).unwrap_or(&SMALL[series % SMALL.len()]);
        let host = host(rules, rng);
        let guest = join(&host, "Bob", rng);
        let mut both = [host, guest];
        for round in 0..10 {
            assert_eq!(both[round % 2].battle().first(), Side::Two);
            both = simulate(both, rng);
            let [ours, theirs] = both.each_ref().map(|game| game.game().unwrap());
            assert_eq!(as_seen(&ours, Side::One), as_seen(&theirs, Side::Two));
            both = both.map(|mut game| game.rematch(0, &mut || rng.random()));
        }
    }
}

#[test]
fn no_log_holds_a_fleet_until_its_game_is_over() {
    let rng = &mut rng(1);
    let mut both = pair("classic", rng);
    while both.iter_mut().any(|game| fire_at_random(game, rng)) {
        assert!(both.iter().all(|game| game.log().unwrap().reveal.is_none()));
        exchange(&mut both);
    }
    assert!(both.iter().all(|game| game.log().unwrap().reveal.is_some()));
}

#[test]
fn an_old_copy_of_a_save_catches_up_and_accuses_nobody() {
    let rng = &mut rng(2);
    let mut both = pair("classic", rng);
    let mut old = both[1].clone();
    for _ in 0..9 {
        both.iter_mut().for_each(|game| _ = fire_at_random(game, rng));
        exchange(&mut both);
    }
    old.receive(&letter(&both[0]), 0);
    assert_eq!(old.standing(), Standing::AwaitingAnswer);
    old.receive(&letter(&both[1]), 0);
    assert_eq!(old.battle(), both[1].battle());
}
