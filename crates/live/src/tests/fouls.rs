//! The host is honest. The guest's logs are tampered with on their way out.

use battleship_core::Game;
use rand::seq::IndexedMutRandom;

use super::*;
use crate::{Foul, log::Exit};

/// After three shots each.
fn under_way(rng: &mut Rng) -> [Match; 2] {
    let mut both = pair("classic", rng);
    for side in [1, 0, 1, 0, 1, 0] {
        assert!(fire_at_random(&mut both[side], rng));
        exchange(&mut both);
    }
    both
}

fn verdict_on(change: impl FnOnce(&mut Log)) -> Standing {
    let [mut host, guest] = under_way(&mut rng(1));
    host.receive(&forged(&guest, change), 0);
    assert_eq!(Match::restore(&host.save()).as_ref(), Some(&host));
    host.standing()
}

fn unfired(log: &Log) -> Vec<Vec<u8>> {
    (0..100).map(|square| vec![square]).filter(|call| !log.calls.contains(call)).collect()
}

#[test]
fn a_rewritten_log_is_named_with_the_shot() {
    let rewrite = |log: &mut Log| log.calls[1] = unfired(log).remove(0);
    assert_eq!(verdict_on(rewrite), Standing::Foul(Foul::Rewrote(Some(2))));
    assert!(matches!(
        verdict_on(|log| log.answers[0][0] ^= 1),
        Standing::Foul(Foul::FalseAnswer(_))
    ));
    let recommit = |log: &mut Log| log.commitment = Some([0; 32]);
    assert_eq!(verdict_on(recommit), Standing::Foul(Foul::Rewrote(None)));
}

#[test]
fn a_shot_out_of_turn_repeated_or_off_the_board_is_named() {
    let twice = |log: &mut Log| log.calls.extend(unfired(log).into_iter().take(2));
    assert_eq!(verdict_on(twice), Standing::Foul(Foul::IllegalShot(5)));
    let texts = [&b"\xffgive up"[..], b"\xffshot J10", b"\xffnuke"].map(|it| Some(it.to_vec()));
    for call in [None, Some(vec![100]), Some(vec![]), Some(vec![98, 99])].into_iter().chain(texts) {
        let fire = |log: &mut Log| log.calls.push(call.unwrap_or(log.calls[0].clone()));
        assert_eq!(verdict_on(fire), Standing::Foul(Foul::IllegalShot(4)));
    }
}

#[test]
fn junk_is_a_foul_only_from_the_other_player() {
    let [mut host, guest] = under_way(&mut rng(1));
    host.receive(&SignedLog { game: 0, author: [7; 32], log: None }, 0);
    assert_eq!(host.standing(), Standing::TheirTurn);
    host.receive(&SignedLog { log: None, ..signed(&guest) }, 0);
    assert_eq!(host.standing(), Standing::Foul(Foul::Junk));
    assert_eq!(host.log(), None, "a cheat is shown no fleet");
}

#[test]
fn a_lie_is_named_with_its_square_when_the_fleet_is_revealed() {
    let [mut host, mut guest] = under_way(&mut rng(1));
    assert!(fire_at_random(&mut guest, &mut rng(2)));
    host.receive(&signed(&guest), 0);
    let ours = host.battle().knowledge(Side::One).unwrap();
    let square = guest.fleet().unwrap().squares().find(|&it| ours.check(it).is_ok()).unwrap();
    assert!(fire(&mut host, &Move::shot(square)));
    guest.receive(&signed(&host), 0);
    assert!(guest.play(&Move::GiveUp));
    host.receive(&forged(&guest, |log| log.answers[3] = vec![0]), 0);
    assert_eq!(host.standing(), Standing::Foul(Foul::FalseAnswer(square)));
}

#[test]
fn a_fleet_that_moved_is_named() {
    let rng = &mut rng(1);
    let [mut host, mut guest] = under_way(rng);
    assert!(guest.play(&Move::GiveUp));
    let other = Game::solo(Fleet::random_in(host.battle().setup(), rng)).to_bytes();
    host.receive(&forged(&guest, |log| log.reveal.as_mut().unwrap().fleet = other), 0);
    assert_eq!(host.standing(), Standing::Foul(Foul::MovedFleet));
}

#[test]
fn a_fleet_of_other_rules_is_named() {
    let rng = &mut rng(1);
    let mut host = host("classic", rng);
    let mut guest = join(&host, "Bob", rng);
    guest.state.fleet = Some(Fleet::random_in("10x10:2".parse().unwrap(), rng));
    guest.receive(&signed(&host), 0);
    assert!(guest.play(&Move::GiveUp));
    host.receive(&forged(&guest, |log| log.exit = None), 0);
    host.receive(&signed(&guest), 0);
    assert_eq!(host.standing(), Standing::Foul(Foul::IllegalFleet));
}

#[test]
fn a_fleet_that_is_never_hit_is_named_when_no_square_is_left() {
    let rng = &mut rng(3);
    let [mut host, guest] = pair("5x5:3,2", rng);
    let last = host.battle().setup().grid().index(host.fleet().unwrap().squares().next().unwrap());
    let mut log = guest.log().unwrap();
    // The guest spares one square, and lets the host run out first.
    host.state.round = 1;
    host = Match::restore(&host.save()).unwrap();
    for square in (0..25).filter(|&square| usize::from(square) != last).chain([last as u8]) {
        assert!(fire_at_random(&mut host, rng));
        log.answers.push(vec![0]);
        host.receive(&SignedLog { log: Some(log.clone()), ..signed(&guest) }, 0);
        log.calls.push(vec![square]);
        host.receive(&SignedLog { log: Some(log.clone()), ..signed(&guest) }, 0);
    }
    assert_eq!(host.standing(), Standing::Foul(Foul::ImpossibleAnswers));
}

#[test]
fn a_fleet_never_revealed_leaves_the_result_unchecked() {
    assert_eq!(verdict_on(|log| log.exit = Some(Exit::GaveUp)), Standing::Unchecked);
}

#[test]
fn no_damage_to_a_log_causes_a_panic_or_a_false_record() {
    let rng = &mut rng(4);
    for rules in
        ["5x5:3,2", "6x6:3,2,1:apart:salvo", "5x5:3,2:again", "planes", "6x6:V,2:named:armed"]
    {
        let start = pair(rules, rng);
        for _ in 0..150 {
            let [mut host, mut guest] = start.clone();
            for _ in 0..200 {
                fire_at_random(&mut host, rng);
                fire_at_random(&mut guest, rng);
                let Some(mut bytes) = guest.log().map(|log| log.to_bytes(Protocol::Two)) else {
                    break;
                };
                if rng.random_bool(0.1) {
                    *bytes[38..].choose_mut(rng).unwrap() = rng.random_range(0..12);
                }
                host.receive(
                    &SignedLog { log: Log::from_bytes(Protocol::Two, &bytes), ..signed(&guest) },
                    0,
                );
                if host.log().is_none() {
                    break;
                }
                guest.receive(&signed(&host), 0);
            }
            assert_eq!(Match::restore(&host.save()).as_ref(), Some(&host));
            if let Some(game) = host.game() {
                assert_eq!(game.fleet(Side::Two), guest.fleet());
            }
        }
    }
}
