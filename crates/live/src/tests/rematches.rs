//! Offering, declining and withdrawing another game.

use super::*;
use crate::Rematch::{self, *};

fn states(both: &mut [Match; 2]) -> [Rematch; 2] {
    exchange(both);
    *both = both.each_ref().map(|game| Match::restore(&game.save()).unwrap());
    both.each_ref().map(Match::rematch)
}

#[test]
fn an_offer_can_be_declined_withdrawn_and_made_again() {
    let both = &mut finished(&mut rng(1));
    assert!(!both[0].withdraw_rematch() && !both[1].decline_rematch());
    assert!(both[0].offer_rematch());
    assert_eq!(states(both), [OfferedByUs, OfferedByThem]);
    assert!(both[1].decline_rematch());
    assert_eq!(states(both), [Declined, NotOffered]);
    assert!(both[0].offer_rematch());
    assert_eq!(states(both), [OfferedByUs, OfferedByThem]);
    assert!(both[0].withdraw_rematch());
    assert_eq!(states(both), [NotOffered, NotOffered]);
    assert_eq!(both[0].next_round(0, &mut || [1; 32]), None);
    assert!(both[1].offer_rematch());
    assert_eq!(states(both), [OfferedByThem, OfferedByUs]);
    assert!(both[0].offer_rematch());
    assert_eq!(states(both), [Agreed, Agreed]);
    let next = both[0].next_round(0, &mut || [1; 32]).unwrap();
    assert_eq!((next.round(), next.their_name(), next.avatar(Side::Two)), (1, "Bob", Some(b'B')));
    assert_eq!(next.livery(Side::Two), Some([b'B', 1]));
}

#[test]
fn offers_that_cross_agree_and_an_acceptance_beats_a_withdrawal() {
    let start = finished(&mut rng(1));
    let both = &mut start.clone();
    assert!(both.iter_mut().all(Match::offer_rematch));
    assert_eq!(states(both), [Agreed, Agreed]);

    let both = &mut start.clone();
    both[0].offer_rematch();
    exchange(both);
    assert!(both[0].withdraw_rematch() && both[1].offer_rematch());
    assert_eq!(states(both), [Agreed, Agreed]);
}

#[test]
fn however_messages_cross_both_sides_come_to_one_result() {
    let rng = &mut rng(1);
    let start = finished(rng);
    for _ in 0..2000 {
        let mut both = start.clone();
        let mut sent = Vec::new();
        for _ in 0..rng.random_range(1..16) {
            let game = &mut both[rng.random_range(0..2)];
            match rng.random_range(0..6) {
                0 => _ = game.offer_rematch(),
                1 => _ = game.decline_rematch(),
                2 => _ = game.withdraw_rematch(),
                _ => sent.iter().choose(rng).into_iter().for_each(|log| game.receive(log, 0)),
            }
            sent.push(signed(game));
        }
        exchange(&mut both);
        let states = both.each_ref().map(Match::rematch);
        let is_one_result = matches!(
            states,
            [Agreed, Agreed]
                | [OfferedByUs, OfferedByThem]
                | [OfferedByThem, OfferedByUs]
                | [NotOffered | Declined, NotOffered | Declined]
        );
        assert!(is_one_result, "{states:?}");
    }
}

#[test]
fn a_finished_game_listens_for_three_days_and_for_longer_after_its_own_offer() {
    let [mut game, _] = finished(&mut rng(1));
    let day = Match::SILENCE_SECONDS;
    assert!(game.may_bring_rematch(3 * day - 1) && !game.may_bring_rematch(3 * day));
    game.offer_rematch();
    assert!(game.may_bring_rematch(13 * day) && !game.may_bring_rematch(14 * day));
}

#[test]
fn protocol_1_has_no_rematch_even_if_the_friend_asks() {
    let [mut host, guest] = protocol_1::finished();
    host.receive(&forged(&guest, |log| log.wants_rematch = true), 0);
    assert_eq!((host.standing(), host.rematch()), (Standing::Verified, NotOffered));
    assert!(!host.allows_rematch() && !host.offer_rematch() && !host.may_bring_rematch(0));
}
