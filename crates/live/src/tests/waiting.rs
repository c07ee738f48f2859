//! A player who waits, on sockets that die without closing and on relays that never answer.

use super::{
    network::{Habit, Network},
    *,
};
use crate::{Delivery, Rematch};

/// The host waits, for each length of time in turn, and then its sockets die. The guest then does
/// something that must change the host's game within 30 seconds.
fn assert_news_arrives(both: &[Match; 2], waits_in: Standing, act: fn(&mut Network)) {
    let mut slowest = 0;
    for wait in 10..50 {
        let mut network = Network::new(both.clone(), 4);
        network.relays[2].habit = Habit::Mute;
        network.relays[3].habit = Habit::Bars(0);
        // A guest who is there would end these waits at once.
        network.devices[1].is_offline =
            matches!(waits_in, Standing::Inviting | Standing::AwaitingAnswer | Standing::Unchecked);
        network.run(wait);
        network.kill_sockets(0);
        act(&mut network);
        let state = |it: &Network| (it.standings()[0], it.devices[0].game.rematch());
        let before = state(&network);
        assert_eq!(before.0, waits_in);
        slowest = slowest.max(network.run_until(|network| state(network) != before));
    }
    println!("{waits_in:?}: {slowest} ms at the slowest");
    assert!(slowest <= 30_000);
}

fn guest_arrives(network: &mut Network) {
    network.devices[1].is_offline = false;
    network.reload(1, network.devices[1].game.clone());
}

#[test]
fn a_guest_reaches_a_host_whose_sockets_are_dead() {
    let host = host("classic", &mut rng(1));
    let guest = join(&host, "Bob", &mut rng(2));
    assert_news_arrives(&[host, guest], Standing::Inviting, guest_arrives);
}

#[test]
fn a_fleet_reaches_a_player_whose_sockets_are_dead() {
    let host = host("classic", &mut rng(1));
    let mut both = [host.clone(), join(&host, "Bob", &mut rng(2))];
    exchange(&mut both);
    assert_news_arrives(&both, Standing::AwaitingFleet, |network| {
        network.act(1, |game| deploy(game, &mut rng(3)));
    });
}

#[test]
fn a_shot_reaches_a_player_whose_sockets_are_dead() {
    assert_news_arrives(&pair("classic", &mut rng(1)), Standing::TheirTurn, |network| {
        assert!(network.act(1, |game| game.play(&shot("A1"))));
    });
}

#[test]
fn an_answer_reaches_a_player_whose_sockets_are_dead() {
    let mut both = pair("classic", &mut rng(1));
    assert!(fire(&mut both[1], &shot("A1")));
    exchange(&mut both);
    assert!(fire(&mut both[0], &shot("A1")));
    assert_news_arrives(&both, Standing::AwaitingAnswer, guest_arrives);
}

#[test]
fn the_other_fleet_reaches_a_player_whose_sockets_are_dead() {
    let mut both = pair("classic", &mut rng(1));
    assert!(both[0].play(&Move::GiveUp));
    assert_news_arrives(&both, Standing::Unchecked, guest_arrives);
}

#[test]
fn the_answer_to_an_offer_reaches_a_player_whose_sockets_are_dead() {
    let mut both = finished(&mut rng(1));
    assert_news_arrives(&both, Standing::Verified, |it| assert!(it.act(1, Match::offer_rematch)));
    assert!(both[0].offer_rematch());
    exchange(&mut both);
    assert_eq!(both[0].rematch(), Rematch::OfferedByUs);
    assert_news_arrives(&both, Standing::Verified, |it| assert!(it.act(1, Match::offer_rematch)));
    assert_news_arrives(&both, Standing::Verified, |it| assert!(it.act(1, Match::decline_rematch)));
}

#[test]
fn a_waiting_player_sends_no_event_and_at_most_four_requests_a_minute_to_each_relay() {
    let mut network = Network::new(pair("classic", &mut rng(1)), 3);
    network.relays[2].habit = Habit::Mute;
    network.run(10);
    let events = network.devices[0].events_sent;
    for _ in 0..10 {
        network.devices[0].requests_sent.fill(0);
        network.run(60);
        assert!(network.devices[0].requests_sent.iter().all(|&count| count <= 4));
    }
    network.set_shown(0, false);
    network.devices[0].requests_sent.fill(0);
    network.run(600);
    assert_eq!(network.devices[0].requests_sent[..2], [0, 0], "and none while it is hidden");
    assert_eq!(network.devices[0].events_sent, events);
}

#[test]
fn a_page_that_is_shown_again_keeps_its_live_sockets_and_soon_replaces_dead_ones() {
    let mut network = Network::new(pair("classic", &mut rng(1)), 2);
    network.run(5);
    network.set_shown(0, false);
    network.set_shown(0, true);
    network.run(10);
    assert_eq!(network.devices[0].sockets_opened, [1, 1]);

    network.set_shown(0, false);
    network.kill_sockets(0);
    assert!(network.act(1, |game| game.play(&shot("A1"))));
    network.run(100);
    network.set_shown(0, true);
    assert!(network.run_until(|it| it.standings()[0] == Standing::OurTurn) <= 5000);
}

#[test]
fn a_relay_that_never_answers_is_left_for_minutes() {
    let mut network = Network::new(pair("classic", &mut rng(1)), 2);
    network.relays[1].habit = Habit::Bars(0);
    network.run(300);
    network.devices[0].sockets_opened.fill(0);
    network.run(1800);
    assert!(matches!(network.devices[0].sockets_opened[..], [0, 1..=6]));
}

#[test]
fn a_long_outage_is_told_and_its_end_is_noticed_without_a_sign_from_the_browser() {
    for extra in 0..25 {
        let mut network = Network::new(pair("classic", &mut rng(1)), 3);
        network.run(5);
        network.devices[0].is_offline = true;
        network.kill_sockets(0);
        assert!(network.act(1, |game| game.play(&shot("A1"))));
        network.run(40);
        assert_eq!(network.delivery(0), Delivery::Offline);
        network.run(900 + extra);
        assert_eq!(network.delivery(0), Delivery::Unreachable);
        network.devices[0].is_offline = false;
        assert!(network.run_until(|it| it.standings()[0] == Standing::OurTurn) <= 25_000);
        network.run(3);
        assert_eq!(network.relays_with_latest_log(0).len(), 3);
    }
}
