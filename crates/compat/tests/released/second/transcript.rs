//! In every preset, the same seeds give the same fleets, shots, wrecks, grades and records as they
//! did in the release, which wrote `fixtures/second-transcript.txt`.

use battleship_core::{Fleet, Game, Knowledge, Phase, Rules, Side};
use battleship_engine::{Engine, Habits, Lesson, Level, Reply, Request};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use super::read;

const PRESETS: [&str; 8] =
    ["classic", "planes", "planes-10", "1986", "quick", "salvo", "sea-battle", "german"];
/// These reach the methods that no preset does.
const OWN_RULES: [&str; 3] = ["classic:apart", "8x6:4,3,3,1:silent", "6x7:3,3,2,2,1:salvo"];
/// So crowded that their fleets are dealt along the rows, or stirred.
const CROWDED: [&str; 3] =
    ["5x5:5,4,4,3,3,3,2", "7x5:4,3,3,2,2,1:apart", "12x11:5,5,5,5,5,5,5,5,5,5,5,5:apart"];
const SEEDS: u64 = 3;

fn random_fleet(rules: Rules, seed: u64) -> Fleet {
    Fleet::random_in(rules.setup(), &mut Xoshiro256PlusPlus::seed_from_u64(seed))
}

/// The level plays itself. Side one has the habits and hides its own fleet.
fn play(engine: &mut Engine, rules: Rules, level: Level, seed: u64, habits: &Habits) -> Game {
    let hide = Request::Hide { level, seed: !seed, setup: rules.setup(), habits: habits.clone() };
    let Reply::Fleet(own) = engine.answer(&hide) else { panic!("no fleet came") };
    // Side two keeps its fleet for two games, which gives Admiral something to remember.
    let mut game = Game::new(rules, [own, random_fleet(rules, seed.min(1))], Side::One).unwrap();
    while let Phase::Turn(side) = game.phase() {
        let request = Request::Volley {
            level,
            seed: 2 * seed + side.index() as u64,
            knowledge: game.battle().knowledge(side).unwrap().clone(),
            habits: if side == Side::One { habits.clone() } else { Habits::default() },
            size: game.battle().volley_size(),
        };
        let Reply::Volley(squares) = engine.answer(&request) else { panic!("no volley came") };
        game.fire_volley(&squares).unwrap();
    }
    game
}

/// At every seventh shot: how many wrecks are known, and the score of that shot.
fn review(engine: &mut Engine, knowledge: &Knowledge) -> Vec<(usize, u8)> {
    let shots = knowledge.shots().iter().enumerate().step_by(7);
    let reviewed = shots.map(|(nth, shot)| {
        match engine.answer(&Request::JudgeVolley(knowledge.after(nth), vec![shot.square])) {
            Reply::Judgements(verdicts) => (knowledge.after(nth).wrecks().len(), verdicts[0].score),
            other => panic!("{other:?}"),
        }
    });
    reviewed.collect()
}

fn transcript() -> Vec<String> {
    let (engine, mut lines) = (&mut Engine::new(), Vec::new());
    for rules in PRESETS.into_iter().chain(OWN_RULES).map(read::<Rules>) {
        for &level in Level::ALL {
            let mut habits = Habits::default();
            for seed in 0..SEEDS {
                let game = play(engine, rules, level, seed, &habits);
                lines.push(format!("{rules} {level} {seed} {game}"));
                let hunt = game.hunt(Side::Two).unwrap();
                if level == Level::Normal && seed == 0 {
                    lines.push(format!("{rules} review {:?}", review(engine, hunt.knowledge())));
                }
                let shots = hunt.knowledge().shots().iter().map(|shot| shot.square).collect();
                habits.learn(Lesson { fleet: game.fleet(Side::Two).unwrap().clone(), shots });
            }
        }
    }
    for rules in CROWDED.map(read::<Rules>) {
        let drawn = |seed| format!("{rules} {seed} {}", Game::solo(random_fleet(rules, seed)));
        lines.extend((0..SEEDS).map(drawn));
    }
    lines
}

#[test]
fn every_level_plays_every_preset_as_it_did() {
    let released: Vec<_> = include_str!("../../fixtures/second-transcript.txt").lines().collect();
    let played = transcript();
    assert_eq!(played.len(), released.len());
    let changed: Vec<_> = played.iter().zip(released).filter(|(now, then)| now != then).collect();
    assert!(changed.is_empty(), "{changed:#?}");
}
