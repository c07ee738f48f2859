mod carrying;
mod fouls;
mod seating;
mod simulation;

use battleship_core::{Fleet, Rules, Square};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};

use crate::{Letter, Match, Standing};

type Rng = Xoshiro256PlusPlus;

fn rng(seed: u64) -> Rng {
    Rng::seed_from_u64(seed)
}

fn host(rules: &str, rng: &mut Rng) -> Match {
    let rules: Rules = rules.parse().unwrap();
    let mut host = Match::host(rules, "Ann", 0, &mut || rng.random());
    deploy(&mut host, rng);
    host
}

fn join(host: &Match, name: &str, rng: &mut Rng) -> Match {
    Match::join(host.invite().clone(), name, 0, &mut || rng.random())
}

fn deploy(game: &mut Match, rng: &mut Rng) {
    assert!(game.deploy(Fleet::random_in(game.battle().setup(), rng)));
}

/// A host and a guest who have deployed and heard each other.
fn pair(rules: &str, rng: &mut Rng) -> [Match; 2] {
    let host = host(rules, rng);
    let mut guest = join(&host, "Bob", rng);
    deploy(&mut guest, rng);
    let mut both = [host, guest];
    exchange(&mut both);
    both
}

fn letter(from: &Match) -> Letter {
    Letter { game: 0, author: from.state.public_key, log: from.log() }
}

/// Until neither has anything new to say.
fn exchange([one, other]: &mut [Match; 2]) {
    for _ in 0..3 {
        one.log().inspect(|_| other.receive(&letter(one), 0));
        other.log().inspect(|_| one.receive(&letter(other), 0));
    }
}

fn fire_at_random(game: &mut Match, rng: &mut Rng) -> bool {
    let open = game.battle().knowledge(battleship_core::Side::One).unwrap().unshot();
    let squares: Vec<Square> = open.sample(rng, game.battle().volley_size());
    game.standing() == Standing::OurTurn && game.fire(&squares)
}

fn play_out(both: &mut [Match; 2], rng: &mut Rng) {
    while both.iter_mut().any(|game| fire_at_random(game, rng)) {
        exchange(both);
    }
}
