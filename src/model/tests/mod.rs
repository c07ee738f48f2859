mod arranging;
mod links;
mod records;
mod saves;

use battleship_core::{Fleet, Mode, Phase, Rules, Side};
use battleship_engine::Level;
use proptest::test_runner::{Config, RngSeed};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};

use super::{
    id::Id,
    memory::Memory,
    name::Name,
    rival::Rival,
    session::{Berth, Session},
};

fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn fleet(mode: Mode, seed: u64) -> Fleet {
    Fleet::random(mode, &mut Xoshiro256PlusPlus::seed_from_u64(seed))
}

fn admiral(memory: Memory) -> Rival {
    Rival::Computer { level: Level::Admiral, seed: 7, memory: Some(memory) }
}

fn friends(name: &str) -> Rival {
    Rival::Friend { names: [Name::new(name), Name::new(name)], score: [2, 1], first: Side::Two }
}

/// A battle after at most that many random shots.
fn battle(seed: u64, mode: Mode, rival: Rival, shots: usize) -> Session {
    let berths = [seed, !seed].map(|seed| Berth::Ready(fleet(mode, seed)));
    let mut session = Session::new(Id(seed), Rules::new(mode), rival, berths);
    let (game, rng) = (session.game_mut().unwrap(), &mut Xoshiro256PlusPlus::seed_from_u64(seed));
    for _ in 0..shots {
        let Phase::Turn(side) = game.phase() else { break };
        game.fire(game.hunt(side).unwrap().knowledge().unshot().choose(rng).unwrap()).unwrap();
    }
    session
}

fn finished(seed: u64, mode: Mode, rival: Rival) -> Session {
    battle(seed, mode, rival, usize::MAX)
}
