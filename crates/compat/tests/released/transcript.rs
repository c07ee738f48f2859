//! The same seeds give the same fleets, shots, grades and records as they did in the release, which
//! wrote `fixtures/transcript.txt`.

use battleship_core::{Fleet, Game, Knowledge, Mode, Phase, Rules, Side};
use battleship_engine::{Engine, Habits, Lesson, Level, Reply, Request};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

const SEEDS: u64 = 8;

/// The level, without memory, plays its own fleet against a random one.
fn play(engine: &mut Engine, mode: Mode, level: Level, seed: u64, habits: &Habits) -> Game {
    let deploy = Request::Deploy { level, seed: !seed, mode, habits: habits.clone() };
    let Reply::Fleet(own) = engine.answer(&deploy) else { panic!("no fleet came") };
    let random = Fleet::random(mode, &mut Xoshiro256PlusPlus::seed_from_u64(seed));
    let rules = Rules::new(mode).with_fire_again(seed % 2 == 1);
    let mut game = Game::new(rules, [own, random], Side::One).unwrap();
    while let Phase::Turn(side) = game.phase() {
        let knowledge = game.hunt(side).unwrap().knowledge().clone();
        let seed = 2 * seed + side.index() as u64;
        let shot = Request::Shot { level, seed, knowledge, habits: Habits::default() };
        let Reply::Shot(Some(square)) = engine.answer(&shot) else { panic!("no shot came") };
        game.fire(square).unwrap();
    }
    game
}

fn scores(engine: &mut Engine, knowledge: &Knowledge) -> Vec<u8> {
    let shots = knowledge.shots().iter().enumerate().step_by(5);
    let requests = shots.map(|(nth, shot)| Request::Judge(knowledge.after(nth), shot.square));
    let score = |request| match engine.answer(&request) {
        Reply::Judgement(judgement) => judgement.score,
        other => panic!("{other:?}"),
    };
    requests.map(score).collect()
}

fn transcript() -> Vec<String> {
    let (engine, mut lines) = (&mut Engine::new(), Vec::new());
    for &mode in Mode::ALL {
        for &level in Level::ALL {
            let mut habits = Habits::default();
            for seed in 0..SEEDS {
                let game = play(engine, mode, level, seed, &habits);
                lines.push(format!("{mode} {level} {seed} {game}"));
                let hunt = game.hunt(Side::Two).unwrap();
                if level == Level::Normal && seed == 0 {
                    lines.push(format!("{mode} scores {:?}", scores(engine, hunt.knowledge())));
                }
                let shots = hunt.knowledge().shots().iter().map(|shot| shot.square).collect();
                habits.learn(Lesson { fleet: hunt.fleet().clone(), shots });
            }
        }
    }
    lines
}

#[test]
fn every_level_plays_as_it_did() {
    let released: Vec<_> = include_str!("../fixtures/transcript.txt").lines().collect();
    let played = transcript();
    assert_eq!(played.len(), released.len());
    let changed: Vec<_> = played.iter().zip(released).filter(|(now, then)| now != then).collect();
    assert!(changed.is_empty(), "{changed:#?}");
}
