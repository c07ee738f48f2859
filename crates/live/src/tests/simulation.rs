//! Whole games over relays with every habit, through sockets that die, between devices that run out
//! of storage and restart from old saves.

use battleship_core::Game;

use super::{
    network::{Habit, Network, OnRepeat, STEPS_A_SECOND},
    *,
};
use crate::{Phrase, Rematch};

const SMALL: [&str; 8] = [
    "5x5:3,2",
    "5x5:3,2:again",
    "5x5:3,2,2:salvo",
    "6x5:3,2,1:apart",
    "6x6:3,2,1:apart:salvo",
    "5x5:4,2:silent",
    "6x6:3,2:armed",
    "6x6:T,V:islands=C3,F1:apart:named:armed",
];
const LARGE: [&str; 9] = [
    "classic",
    "planes",
    "planes-10:again",
    "1986",
    "quick",
    "salvo",
    "sea-battle",
    "german",
    "arsenal",
];

const FAULTS: [Habit; 7] = [
    Habit::Mute,
    Habit::DropsEvents,
    Habit::Bars(0),
    Habit::Bars(1),
    Habit::Forgets(20),
    Habit::LosesEvents,
    Habit::DemandsWork,
];

/// All of a game, with the host as `true`, whichever side's record it is.
pub(super) fn as_seen(game: &Game, host: Side) -> impl PartialEq + std::fmt::Debug {
    let shots: Vec<_> =
        game.battle().shots().into_iter().map(|(side, it)| (side == host, it)).collect();
    let outcome = game.outcome().map(|it| (it.winner == host, it.by_surrender));
    (game.fleet(host), game.fleet(!host), game.rules(), shots, outcome)
}

/// Half the shots are at ships, which keeps games short.
fn lucky_move(game: &Match, target: Option<&Fleet>, rng: &mut Rng) -> Move {
    let shots = target.into_iter().flat_map(Fleet::squares).map(Move::shot);
    let mut open = shots.filter(|it| game.battle().check_move(Side::One, it).is_ok());
    let lucky = if rng.random_bool(0.5) { open.next() } else { None };
    lucky.unwrap_or_else(|| random_move(game, rng))
}

/// The first relay works for both players. Each of the others may have any fault.
fn bad_network(both: [Match; 2], rng: &mut Rng) -> Network {
    let mut network = Network::new(both, rng.random_range(1..=4));
    let is_rationed = rng.random_bool(0.3);
    for (number, relay) in network.relays.iter_mut().enumerate() {
        relay.latency = rng.random_range(1..=3);
        relay.events_a_minute = is_rationed.then_some(8);
        relay.on_repeat = *OnRepeat::ALL.choose(rng).unwrap();
        if number > 0 && rng.random_bool(0.5) {
            relay.habit = *FAULTS.choose(rng).unwrap();
        }
    }
    network
}

fn take_turn(network: &mut Network, side: usize, rng: &mut Rng) {
    let game = &network.devices[side].game;
    match game.standing() {
        Standing::Deploying => network.act(side, |game| deploy(game, rng)),
        Standing::OurTurn => {
            let action = lucky_move(game, network.devices[1 - side].game.fleet(), rng);
            assert!(network.act(side, |game| game.play(&action)));
        }
        Standing::Verified if game.rematch() != Rematch::Agreed => {
            let choices = [Match::decline_rematch, Match::withdraw_rematch];
            let is_reluctant = rng.random_bool(0.2);
            let choice = if is_reluctant { choices[side] } else { Match::offer_rematch };
            network.act(side, choice);
        }
        _ => {}
    }
}

/// Whether it is over and, where there can be another, that is agreed.
fn is_done(game: &Match) -> bool {
    game.standing() == Standing::Verified
        && (!game.allows_rematch() || game.rematch() == Rematch::Agreed)
}

/// A hidden page may be one that notifies, and may have its timer slowed.
fn set_shown(network: &mut Network, side: usize, is_shown: bool, rng: &mut Rng) {
    network.devices[side].timer_period = if is_shown || rng.random() { 1 } else { 60 };
    network.devices[side].scheduler.set_notifying(rng.random());
    network.set_shown(side, is_shown);
}

fn simulate(both: [Match; 2], rng: &mut Rng) -> [Match; 2] {
    let mut network = bad_network(both, rng);
    let quits = rng.random_bool(0.2);
    // A save that was put back can be mended only from a relay that still has what followed it.
    let loses = |habit| matches!(habit, Habit::Forgets(_) | Habit::LosesEvents);
    let keeps_all = !network.relays.iter().any(|relay| loses(relay.habit));
    let mut old_saves = [None, None];
    while !network.devices.iter().all(|device| is_done(&device.game)) {
        assert!(network.step < 20_000 * STEPS_A_SECOND, "stuck: {:#?}", network.games());
        network.advance();
        let side = rng.random_range(0..2);
        let game = &network.devices[side].game;
        assert!(!matches!(game.standing(), Standing::Foul(_) | Standing::SeatTaken), "{game:?}");
        let have_deployed = game.fleet().is_some() && game.state.theirs.commitment.is_some();
        let is_full = network.devices[side].last_stored.is_some();
        match rng.random_range(0..1000) {
            0..2 => network.kill_sockets(side),
            2..7 if game.fleet().is_some() && keeps_all && !is_full => {
                old_saves[side] = Some(game.save());
            }
            7..11 => {
                let stored = network.devices[side].last_stored.as_ref().unwrap_or(game);
                let save = old_saves[side].clone().unwrap_or_else(|| stored.save());
                let restored = Match::restore(&save).unwrap();
                assert!(old_saves[side].is_some() || restored == *stored);
                network.reload(side, restored);
                take_turn(&mut network, side, rng);
            }
            11..13 => old_saves[side] = None,
            13..20 if have_deployed && quits => _ = network.act(side, |it| it.play(&Move::GiveUp)),
            20..24 => _ = network.act(side, |game| game.say(*Phrase::ALL.choose(rng).unwrap())),
            24..40 => network.serve_an_old_event(side, rng),
            40..43 => set_shown(&mut network, side, rng.random_bool(0.7), rng),
            43..60 if !network.devices[side].is_shown => set_shown(&mut network, side, true, rng),
            // From here on, storage is full.
            60..64 if !is_full => {
                network.devices[side].last_stored = Some(game.clone());
            }
            64..100 => network.devices[side].last_stored = None,
            500.. => take_turn(&mut network, side, rng),
            _ => {}
        }
    }
    network.games()
}

#[test]
fn ten_thousand_games_over_a_bad_network_end_with_equal_records() {
    // Each pair plays ten, which tries rematches too.
    for series in 0..1000 {
        let rng = &mut rng(1967 + series as u64);
        let rules = LARGE.get(series).unwrap_or(&SMALL[series % SMALL.len()]);
        let invite = |rng: &mut Rng| {
            let mut host = host(rules, rng);
            if series % 5 == 4 && host.battle().rules().record_version() < 3 {
                host = protocol_1::downgraded(host);
            }
            let guest = join(&host, "Bob", rng);
            [host, guest]
        };
        let mut both = invite(rng);
        for _ in 0..10 {
            assert_eq!(both[both[0].round() as usize % 2].battle().first(), Side::Two);
            both = simulate(both, rng);
            let [ours, theirs] = both.each_ref().map(|game| game.game().unwrap());
            assert_eq!(as_seen(&ours, Side::One), as_seen(&theirs, Side::Two));
            both = if both[0].allows_rematch() {
                both.map(|game| game.next_round(0, &mut || rng.random()).unwrap())
            } else {
                invite(rng)
            };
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
