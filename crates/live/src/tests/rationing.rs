//! The pace of a game when relays ration events or ignore them. Each way takes 250 ms.

use super::{
    network::{Habit, Network},
    *,
};
use crate::Delivery;

/// A long game, in which both have deployed.
fn network(relays: usize, events_a_minute: Option<usize>) -> Network {
    let mut network = Network::new(pair("1986", &mut rng(1)), relays);
    network.relays.iter_mut().for_each(|relay| relay.events_a_minute = events_a_minute);
    network
}

/// The milliseconds from each of 120 taps to its answer, in rising order. A player who thinks for
/// two seconds sends 20 events a minute, and one who thinks for four sends 12.
fn answer_times(network: &mut Network, thinking: u32) -> Vec<u32> {
    let rng = &mut rng(2);
    network.run(10);
    let mut times = Vec::new();
    for side in [1, 0].into_iter().cycle().take(120) {
        network.run(thinking);
        let volley = random_move(&network.devices[side].game, rng);
        assert!(network.act(side, |game| game.play(&volley)));
        times.push(network.run_until(|it| it.devices[side].game.called().is_none()));
    }
    times.sort_unstable();
    let refusals: usize = network.relays.iter().map(|relay| relay.refusals).sum();
    println!("{thinking} s: median {}, slowest {}, {refusals} refusals", times[60], times[119]);
    times
}

#[test]
fn six_relays_that_allow_eight_events_a_minute_keep_any_pace() {
    for thinking in [2, 3, 4, 8, 12, 30] {
        assert_eq!(answer_times(&mut network(6, Some(8)), thinking)[119], 1000);
    }
}

#[test]
fn two_players_at_one_address_keep_their_pace_on_one_ration() {
    for thinking in [2, 4, 12] {
        let mut network = network(6, Some(8));
        network.relays.iter_mut().for_each(|relay| relay.sees_one_address = true);
        assert_eq!(answer_times(&mut network, thinking)[108], 1000, "nine taps in ten");
    }
}

#[test]
fn one_bad_relay_of_three_does_not_slow_the_answers() {
    for habit in [Habit::Mute, Habit::DropsEvents, Habit::Bars(0), Habit::Bars(1)] {
        let mut network = network(3, None);
        network.relays[0].habit = habit;
        assert!(answer_times(&mut network, 2)[119] <= 1200);
    }
}

#[test]
fn players_with_one_relay_in_common_use_that_one() {
    let mut network = network(5, None);
    for (relay, side) in network.relays.iter_mut().zip([0, 1, 0, 1]) {
        relay.habit = Habit::Bars(side);
    }
    assert_eq!(answer_times(&mut network, 2)[119], 1000);
}

#[test]
fn a_relay_that_goes_mute_in_mid_game_costs_a_few_seconds() {
    let mut network = network(3, None);
    network.run(5);
    network.relays[0].habit = Habit::Mute;
    let times = answer_times(&mut network, 2);
    assert!(times[60] <= 1200 && times[119] <= 6000);
}

#[test]
fn the_last_log_of_a_quick_game_comes_to_rest_on_every_relay() {
    let mut network = network(6, Some(8));
    answer_times(&mut network, 2);
    network.set_shown(1, false);
    network.run(1);
    assert_eq!(network.relays_with_latest_log(1).len(), 6, "at once, if the player leaves");
    network.run(10);
    assert!(network.relays_with_latest_log(0).len() >= 3);
    network.run(50);
    assert_eq!([0, 1].map(|side| network.relays_with_latest_log(side).len()), [6, 6]);
}

#[test]
fn spent_relays_are_busy_and_the_move_goes_when_one_has_room() {
    let mut network = network(2, Some(2));
    network.run(3);
    for _ in 0..6 {
        network.act(1, |game| game.say(crate::Phrase::Ouch));
        network.run(1);
    }
    assert!(network.act(1, |game| game.play(&shot("A1"))));
    for _ in 0..45 {
        network.run(1);
        assert_eq!(network.delivery(1), Delivery::Busy);
    }
    assert!(network.run_until(|it| it.standings()[0] == Standing::OurTurn) <= 30_000);
}
