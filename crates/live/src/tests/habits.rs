//! The habits of real relays and browsers, one at a time.

use super::{
    network::{Habit, Network, OnRepeat},
    *,
};
use crate::Delivery;

fn network(relays: usize) -> Network {
    Network::new(pair("classic", &mut rng(1)), relays)
}

fn is_host_s_turn(network: &Network) -> bool {
    network.standings()[0] == Standing::OurTurn
}

#[test]
fn a_game_starts_and_keeps_its_sockets_whatever_relays_make_of_a_repeated_request() {
    for on_repeat in OnRepeat::ALL {
        let mut network = network(3);
        network.relays.iter_mut().for_each(|relay| relay.on_repeat = on_repeat);
        network.relays[2].habit = Habit::Bars(1);
        assert!(network.act(1, |game| game.play(&shot("A1"))));
        assert!(network.run_until(is_host_s_turn) <= 6000, "{on_repeat:?}");
        network.run(600);
        let guest = &network.devices[1];
        assert_eq!(guest.sockets_opened[..2], [1, 1], "{on_repeat:?}");
        assert!(guest.sockets.iter().flatten().all(|socket| socket.subscriptions.len() == 1));
    }
}

#[test]
fn a_hidden_page_that_is_to_notify_replaces_dead_sockets_on_a_timer_of_a_minute() {
    let mut network = network(2);
    network.run(5);
    network.set_shown(0, false);
    network.devices[0].timer_period = 60;
    network.kill_sockets(0);
    assert!(network.act(1, |game| game.play(&shot("A1"))));
    network.run(600);
    assert!(!is_host_s_turn(&network), "it saves its battery unless it is to notify");
    network.devices[0].scheduler.set_notifying(true);
    assert!(network.run_until(is_host_s_turn) <= 185_000);

    network.devices[0].sockets_opened.fill(0);
    network.run(1800);
    assert_eq!(network.devices[0].sockets_opened, [0, 0], "a slow timer fails no live socket");
}

#[test]
fn a_game_that_has_ended_is_on_every_relay_before_it_counts_as_delivered() {
    let mut network = network(6);
    network.relays[5].latency = 3;
    network.run(5);
    network.act(1, |game| game.say(crate::Phrase::Ouch));
    assert!(network.act(1, |game| game.play(&Move::GiveUp)));
    network.run_until(|it| it.devices[1].game.is_delivered());
    assert_eq!(network.relays_with_latest_log(1).len(), 6);
}

#[test]
fn a_relay_that_has_forgotten_the_log_gets_it_again_when_the_page_is_shown() {
    let mut network = network(2);
    network.relays[0].habit = Habit::Forgets(100);
    network.run(5);
    network.set_shown(0, false);
    network.run(120);
    assert_eq!(network.relays_with_latest_log(0), [1]);
    let sent = network.devices[0].events_sent;
    network.set_shown(0, true);
    network.run(2);
    assert_eq!(network.relays_with_latest_log(0), [0, 1]);
    assert_eq!(network.devices[0].events_sent, sent + 1);
}

#[test]
fn a_shot_that_could_not_be_stored_is_signed_only_once_it_is() {
    let mut network = network(2);
    network.run(5);
    network.devices[1].last_stored = Some(network.devices[1].game.clone());
    let sent = network.devices[1].events_sent;
    assert!(network.act(1, |game| game.play(&shot("A1"))));
    network.run(60);
    assert_eq!((network.delivery(1), network.devices[1].events_sent), (Delivery::NotStored, sent));
    network.devices[1].last_stored = None;
    assert!(network.run_until(is_host_s_turn) <= 2000);
}

#[test]
fn a_held_shot_gives_way_only_to_a_lawful_one() {
    let [_, mut guest] = pair("classic", &mut rng(1));
    assert!(!guest.replace_held_move(&shot("B2")), "none is held");
    assert!(guest.play(&shot("A1")));
    assert!(!guest.replace_held_move(&Move::GiveUp) && !guest.replace_held_move(&shot("L12")));
    assert!(guest.replace_held_move(&shot("B2")) && guest.release_move());
    assert_eq!(guest.called(), Some(shot("B2")));
}
