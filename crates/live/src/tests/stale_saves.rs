//! Reloading from a save that is older than what was published.

use super::{
    network::{Habit, Network},
    *,
};

/// The guest has saved, and has then fired at A1, which only one relay knows.
fn after_a_lost_shot(habits: [Habit; 3]) -> (Network, Match, usize) {
    let mut network = Network::new(pair("classic", &mut rng(1)), 3);
    network.relays.iter_mut().zip(habits).for_each(|(relay, habit)| relay.habit = habit);
    for _ in 0..3 {
        network.run(3);
        network.act(1, |game| game.say(crate::Phrase::GoodLuck));
    }
    network.run(2);
    let save = network.devices[1].game.clone();
    network.kill_sockets(0);
    assert!(network.act(1, |game| game.play(&shot("A1"))));
    network.run(1);
    let holders = network.relays_with_latest_log(1);
    assert_eq!(holders.len(), 1);
    (network, save, holders[0])
}

fn first_shot(network: &Network, side: usize) -> Option<Move> {
    network.devices[side].game.battle().moves().first().map(|it| it.action.clone())
}

#[test]
fn a_shot_from_an_old_save_yields_to_the_published_one_even_if_the_slowest_relay_has_it() {
    for last in [Habit::Works, Habit::Mute] {
        let (mut network, save, holder) = after_a_lost_shot([Habit::Works, Habit::Works, last]);
        network.relays[holder].latency = 3;
        network.reload(1, save);
        assert!(network.act(1, |game| game.play(&shot("B2"))));
        assert_eq!(network.devices[1].game.called(), Some(shot("B2")));
        network.run(40);
        assert_eq!(
            [0, 1].map(|side| first_shot(&network, side)),
            [(); 2].map(|()| Some(shot("A1")))
        );
        assert_eq!(network.standings(), [Standing::OurTurn, Standing::TheirTurn]);
    }
}

#[test]
fn nothing_is_signed_while_no_relay_answers_and_then_the_held_shot_goes() {
    let mut network = Network::new(pair("classic", &mut rng(1)), 3);
    network.devices[1].is_offline = true;
    assert!(network.act(1, |game| game.play(&shot("B2"))));
    network.run(100);
    let game = &network.devices[1].game;
    assert!(game.log().unwrap().calls.is_empty());
    network.reload(1, Match::restore(&game.save()).unwrap());
    network.devices[1].is_offline = false;
    network.run(20);
    assert_eq!(first_shot(&network, 1), Some(shot("B2")));
}

#[test]
fn the_friend_s_answer_is_never_taken_for_that_of_a_held_shot() {
    let mut both = pair("classic", &mut rng(1));
    let mut old = both[1].clone();
    assert!(fire(&mut both[1], &shot("A1")) && old.play(&shot("B2")));
    exchange(&mut both);
    old.receive(&signed(&both[0]), 0);
    assert_eq!((old.called(), old.release_move()), (None, false));
    old.receive(&signed(&both[1]), 0);
    assert_eq!(old.battle(), both[1].battle());
}

#[test]
fn an_old_save_takes_back_an_answer_that_came_after_its_published_end() {
    let mut both = pair("classic", &mut rng(1));
    let mut old = both[0].clone();
    assert!(both[0].play(&Move::GiveUp) && fire(&mut both[1], &shot("A1")));
    old.receive(&signed(&both[1]), 0);
    exchange(&mut both);
    both.iter().for_each(|game| old.receive(&signed(game), 0));
    assert_eq!((old.standing(), old.game()), (Standing::Verified, both[0].game()));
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
    old.receive(&signed(&both[0]), 0);
    assert_eq!(old.standing(), Standing::AwaitingAnswer);
    old.receive(&signed(&both[1]), 0);
    assert_eq!(old.battle(), both[1].battle());
}

#[test]
fn a_mute_relay_holds_up_the_first_shot_of_a_visit_by_only_a_few_seconds() {
    for (habit, most) in [(Habit::Works, 2500), (Habit::Mute, 6000)] {
        let mut network = Network::new(pair("classic", &mut rng(1)), 3);
        network.relays[0].habit = habit;
        network.run(10);
        network.reload(1, network.devices[1].game.clone());
        assert!(network.act(1, |game| game.play(&shot("A1"))));
        let time = network.run_until(|network| first_shot(network, 1).is_some());
        println!("first shot of a visit: {time} ms");
        assert!(time <= most);
    }
}
