mod fouls;
mod frames;
mod habits;
mod network;
mod protocol_1;
mod rationing;
mod rematches;
mod seating;
mod simulation;
mod stale_saves;
mod waiting;
mod weapons;

use battleship_core::{Fleet, Move, Rules, Side, Weapon};
use rand::{
    RngExt, SeedableRng,
    rngs::Xoshiro256PlusPlus,
    seq::{IndexedRandom, IteratorRandom},
};

use crate::{Match, Player, Protocol, SignedLog, Standing, log::Log};

const NOW: u32 = 1_800_000_000;

type Rng = Xoshiro256PlusPlus;

fn rng(seed: u64) -> Rng {
    Rng::seed_from_u64(seed)
}

fn player(name: &str) -> Player<'_> {
    let avatar = name.bytes().next().unwrap_or(0);
    Player { name, avatar, livery: [avatar, 1] }
}

fn host(rules: &str, rng: &mut Rng) -> Match {
    let rules: Rules = rules.parse().unwrap();
    let mut host = Match::host(rules, player("Ann"), 0, &mut || rng.random());
    deploy(&mut host, rng);
    host
}

fn join(host: &Match, name: &str, rng: &mut Rng) -> Match {
    Match::join(host.invite().clone(), player(name), 0, &mut || rng.random())
}

fn deploy(game: &mut Match, rng: &mut Rng) {
    assert!(game.deploy(Fleet::random_in(game.battle().setup(), rng)));
}

/// A host and a guest who have deployed and have each other's logs.
fn pair(rules: &str, rng: &mut Rng) -> [Match; 2] {
    let host = host(rules, rng);
    let mut guest = join(&host, "Bob", rng);
    deploy(&mut guest, rng);
    let mut both = [host, guest];
    exchange(&mut both);
    both
}

fn signed(from: &Match) -> SignedLog {
    let protocol = from.protocol();
    let log = from.log().map(|log| Log::from_bytes(protocol, &log.to_bytes(protocol)).unwrap());
    SignedLog { game: 0, author: from.state.public_key, log }
}

fn forged(from: &Match, change: impl FnOnce(&mut Log)) -> SignedLog {
    let mut forged = signed(from);
    change(forged.log.as_mut().unwrap());
    forged
}

/// Until neither has anything new to say.
fn exchange([one, other]: &mut [Match; 2]) {
    for _ in 0..3 {
        one.log().inspect(|_| other.receive(&signed(one), 0));
        other.log().inspect(|_| one.receive(&signed(other), 0));
    }
}

fn shot(square: &str) -> Move {
    Move::shot(square.parse().unwrap())
}

/// A weapon if one is loaded and its aim is good, or else a volley.
fn random_move(game: &Match, rng: &mut Rng) -> Move {
    let known = game.battle().knowledge(Side::One).unwrap();
    if known.is_loaded() {
        let aims = Weapon::ALL.choose(rng).unwrap().aims(known.setup().grid());
        if let Some(aim) = aims.choose(rng).filter(|it| known.check_move(it).is_ok()) {
            return aim.clone();
        }
    }
    Move::Volley(known.unshot().sample(rng, game.battle().volley_size()))
}

/// Plays the move and releases it, as the client does once the pool has caught up.
fn fire(game: &mut Match, action: &Move) -> bool {
    let is_played = game.play(action);
    game.release_move();
    is_played
}

fn fire_at_random(game: &mut Match, rng: &mut Rng) -> bool {
    let action = random_move(game, rng);
    fire(game, &action)
}

fn finished(rng: &mut Rng) -> [Match; 2] {
    let mut both = pair("5x5:3,2", rng);
    play_out(&mut both, rng);
    both
}

fn play_out(both: &mut [Match; 2], rng: &mut Rng) {
    while both.iter_mut().any(|game| fire_at_random(game, rng)) {
        exchange(both);
    }
}
