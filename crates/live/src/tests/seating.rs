//! Who gets to play, and the ways of stopping early.

use super::*;
use crate::Invite;

#[test]
fn an_invite_fits_its_link_whatever_the_rules_and_the_name() {
    let rules = "12x12:3,3,3,2,2,2,2,1,1,1,1,1:apart:silent:again".parse().unwrap();
    let host = Match::host(rules, player(&"鱼".repeat(24)), 0, &mut || [9; 32]);
    let bytes = host.invite().to_bytes();
    assert!(bytes.len() <= 154);
    let mut guest =
        Match::join(Invite::from_bytes(&bytes).unwrap(), player(""), 0, &mut || [8; 32]);
    assert_eq!(guest.battle().rules(), rules);
    guest.receive(&signed(&host), 0);
    assert_eq!(guest.their_name(), "鱼".repeat(24));
    assert_eq!(Invite::from_bytes(&bytes[..bytes.len() - 1]), None);
}

#[test]
fn a_guest_can_fire_while_the_host_is_away() {
    let rng = &mut rng(1);
    let mut host = host("classic", rng);
    let mut guest = join(&host, "Bob", rng);
    deploy(&mut guest, rng);
    assert!(fire_at_random(&mut guest, rng));
    assert!(guest.log().unwrap().calls.is_empty(), "not before the host's fleet is fixed");
    guest.receive(&signed(&host), 0);
    assert!(guest.release_move());
    host.receive(&signed(&guest), 0);
    assert_eq!((host.standing(), host.their_name()), (Standing::OurTurn, "Bob"));
}

#[test]
fn a_third_player_is_told_that_the_seat_is_taken_and_changes_nothing() {
    let rng = &mut rng(1);
    let mut both = pair("quick", rng);
    let mut third = join(&both[0], "Eve", rng);
    let before = both.clone();
    for game in &mut both {
        game.receive(&signed(game), 0);
        let settled = game.clone();
        game.receive(&signed(&third), 0);
        assert_eq!(*game, settled);
    }
    both = before;
    play_out(&mut both, rng);
    for game in &both {
        third.receive(&signed(game), 0);
        assert_eq!(
            (third.standing(), third.game(), third.log()),
            (Standing::SeatTaken, None, None)
        );
    }
}

#[test]
fn with_the_host_away_the_second_guest_yields_to_the_first() {
    let rng = &mut rng(1);
    let host = host("classic", rng);
    let [mut first, mut second] = ["Bob", "Eve"].map(|name| join(&host, name, rng));
    let late = signed(&second);
    first.receive(&signed(&first), 0);
    second.receive(&signed(&first), 0);
    first.receive(&late, 0);
    assert_eq!([first.standing(), second.standing()], [Standing::Deploying, Standing::SeatTaken]);
}

#[test]
fn a_copy_of_a_save_that_was_played_otherwise_falls_silent() {
    let rng = &mut rng(1);
    let [_, mut guest] = pair("classic", rng);
    let mut copy = guest.clone();
    assert!(fire(&mut guest, &shot("A1")) && fire(&mut copy, &shot("B2")));
    copy.receive(&signed(&guest), 0);
    assert_eq!((copy.standing(), copy.log()), (Standing::SeatTaken, None));
}

#[test]
fn only_a_day_of_the_other_side_s_silence_lets_a_game_be_put_away() {
    let mut both = pair("classic", &mut rng(1));
    let day = Match::SILENCE_SECONDS;
    both[0].note_quiet(day);
    assert!(!both[0].put_away(), "no relay has its log");
    both.iter_mut().for_each(|game| game.receive(&signed(game), 0));
    let mut puts_away = |side: usize, now| {
        both[side].note_quiet(now);
        both[side].put_away()
    };
    assert!(!puts_away(1, day), "it is the guest's own turn");
    assert!(!puts_away(0, day - 1));
    assert!(puts_away(0, day));
    exchange(&mut both);
    let standings = both.each_ref().map(Match::standing);
    assert_eq!(standings, [Standing::CalledOff(Side::One), Standing::CalledOff(Side::Two)]);
    assert!(both.iter().all(|game| game.log().unwrap().reveal.is_none()));
}

#[test]
fn a_finished_game_lets_go_of_the_relays_once_its_log_is_delivered() {
    let rng = &mut rng(1);
    let mut both = pair("quick", rng);
    play_out(&mut both, rng);
    let [game, _] = &mut both;
    assert!(game.needs_relays());
    game.receive(&signed(game), 0);
    assert!(!game.needs_relays());
    assert!(game.offer_rematch());
    assert!(game.needs_relays());
}

#[test]
fn avatars_and_liveries_travel_whatever_their_numbers() {
    let rules = "classic".parse().unwrap();
    let host =
        Match::host(rules, Player { name: "Ann", avatar: 255, livery: [255, 0] }, 0, &mut || {
            [9; 32]
        });
    let invite = Invite::from_bytes(&host.invite().to_bytes()).unwrap();
    assert_eq!((invite.protocol(), invite.avatar()), (Protocol::Two, Some(255)));
    let guest =
        Match::join(invite, Player { name: "Bob", avatar: 3, livery: [1, 2] }, 0, &mut || [8; 32]);
    let mut both = [host, guest];
    deploy(&mut both[0], &mut rng(1));
    exchange(&mut both);
    let both = both.map(|game| Match::restore(&game.save()).unwrap());
    let looks = both.map(|game| game.avatar(Side::Two).zip(game.livery(Side::Two)));
    assert_eq!(looks, [Some((3, [1, 2])), Some((255, [255, 0]))]);
}

#[test]
fn a_watcher_publishes_nothing_and_learns_from_either_player_that_the_seat_is_taken() {
    let rng = &mut rng(1);
    let host = host("quick", rng);
    let watcher = Match::watch(host.invite().clone(), &mut || rng.random());
    let mut network = network::Network::new([host.clone(), watcher], 3);
    network.run(30);
    assert_eq!(network.devices[1].game.standing(), Standing::Deploying);

    let guest = join(&host, "Bob", rng);
    let mut seated = host.clone();
    seated.receive(&signed(&guest), 0);
    for game in [guest, seated] {
        let watcher = Match::watch(host.invite().clone(), &mut || rng.random());
        let mut network = network::Network::new([game, watcher], 3);
        network.run(3);
        assert_eq!(network.devices[1].game.standing(), Standing::SeatTaken);
        assert_eq!(network.devices[1].events_sent, 0);
    }
    assert_eq!(network.devices[1].events_sent, 0);
}

#[test]
fn a_loss_is_settled_only_by_the_other_fleet_which_is_listened_for_while_relays_keep_it() {
    let mut both = pair("classic", &mut rng(1));
    assert!(both[0].play(&Move::GiveUp));
    let (own, day) = (signed(&both[0]), Match::SILENCE_SECONDS);
    both[0].receive(&own, 0);
    both[0].note_quiet(day);
    assert!(!both[0].is_settled());
    assert!(both[0].may_bring_fleet(28 * day - 1) && !both[0].may_bring_fleet(28 * day));
    exchange(&mut both);
    assert!(both.iter().all(|game| game.is_settled() && !game.may_bring_fleet(0)));
}

#[test]
fn a_win_is_settled_by_a_day_without_the_other_fleet() {
    let [mut host, mut guest] = pair("classic", &mut rng(1));
    assert!(guest.play(&Move::GiveUp));
    host.receive(&forged(&guest, |log| log.reveal = None), 0);
    host.receive(&signed(&host), 0);
    assert!(!host.is_settled());
    host.note_quiet(Match::SILENCE_SECONDS);
    assert!(host.is_settled() && host.may_bring_fleet(Match::SILENCE_SECONDS));
}

#[test]
fn a_phrase_waits_for_a_friend_who_is_away() {
    let mut network = network::Network::new(pair("classic", &mut rng(1)), 3);
    network.devices[1].is_offline = true;
    network.act(0, |game| game.say(crate::Phrase::BackSoon));
    network.run(20);
    network.devices[0].is_offline = true;
    network.kill_sockets(0);
    network.devices[1].is_offline = false;
    network.run(30);
    let guest = Match::restore(&network.devices[1].game.save()).unwrap();
    assert_eq!(guest.said(Side::Two), Some((1, crate::Phrase::BackSoon)));
}

#[test]
fn a_host_s_fleet_is_committed_without_waiting_for_a_mute_relay() {
    let rng = &mut rng(1);
    let host = host("quick", rng);
    let watcher = Match::watch(host.invite().clone(), &mut || rng.random());
    let mut network = network::Network::new([host, watcher], 3);
    network.relays[0].habit = network::Habit::Mute;
    network.set_shown(0, true);
    assert!(network.run_until(|it| it.relays_with_latest_log(0).len() == 2) <= 1500);
}
