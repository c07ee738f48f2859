//! The same seeds give the same fleets, shots, wrecks, grades and records in every release. A saved
//! game, a par and a mission's stars all depend on it, so the fixtures are never written again.

use battleship_core::{Fleet, Game, Knowledge, Mode, Move, Phase, Rules, Side};
use battleship_engine::{Engine, Habits, Level, PastGame};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::support::{rules, squares_fired};

const PRESETS: [&str; 8] =
    ["classic", "planes", "planes-10", "1986", "quick", "salvo", "sea-battle", "german"];
/// These reach the methods that no preset does.
const OWN_RULES: [&str; 3] = ["classic:apart", "8x6:4,3,3,1:silent", "6x7:3,3,2,2,1:salvo"];
/// Weapons, islands, bent ships, named hits and a plane of one's own.
const OPTIONS: [&str; 4] =
    ["arsenal", "7x7:T,V,2:islands=C3,D3:named:armed", "6x6:3,3,2:named", "7x7:plane"];
/// So crowded that their fleets are dealt along the rows, or stirred.
const CROWDED: [&str; 3] =
    ["5x5:5,4,4,3,3,3,2", "7x5:4,3,3,2,2,1:apart", "12x11:5,5,5,5,5,5,5,5,5,5,5,5:apart"];

fn random_fleet(rules: Rules, seed: u64) -> Fleet {
    Fleet::random_in(rules.setup(), &mut Xoshiro256PlusPlus::seed_from_u64(seed))
}

/// The level plays itself to the end. Only side one aims with the habits.
fn play(engine: &mut Engine, game: &mut Game, level: Level, seed: u64, habits: &Habits) {
    while let Phase::Turn(side) = game.phase() {
        let (battle, seed) = (game.battle(), 2 * seed + side.index() as u64);
        let habits = if side == Side::One { habits } else { &Habits::default() };
        let knowledge = battle.knowledge(side).unwrap();
        let action = engine.choose(level, seed, knowledge, habits, battle.volley_size());
        game.play(side, &action.unwrap()).unwrap();
    }
}

/// At every so many shots: how many wrecks are known, and the score of that shot.
fn review(engine: &mut Engine, knowledge: &Knowledge, every: usize) -> Vec<(usize, u8)> {
    let shots = knowledge.shots().iter().enumerate().step_by(every);
    let reviewed = shots.map(|(nth, shot)| {
        let before = knowledge.after(nth);
        (before.wrecks().len(), engine.judge(&before, &Move::shot(shot.square)).unwrap()[0].score)
    });
    reviewed.collect()
}

fn past_game(fleet: &Fleet, knowledge: &Knowledge) -> PastGame {
    PastGame { fleet: fleet.clone(), shots: squares_fired(knowledge) }
}

/// Three games of each level. Side two keeps its fleet for two, which Admiral remembers.
fn three_games_a_level(engine: &mut Engine, rules: Rules) -> Vec<String> {
    let mut lines = Vec::new();
    for &level in Level::ALL {
        let mut habits = Habits::default();
        for seed in 0..3 {
            let own = engine.hide(level, !seed, rules.setup(), &habits);
            let theirs = random_fleet(rules, seed.min(1));
            let mut game = Game::new(rules, [own, theirs.clone()], Side::One).unwrap();
            play(engine, &mut game, level, seed, &habits);
            lines.push(format!("{rules} {level} {seed} {game}"));
            let knowledge = game.battle().knowledge(Side::Two).unwrap();
            if level == Level::Normal && seed == 0 {
                lines.push(format!("{rules} review {:?}", review(engine, knowledge, 7)));
            }
            habits.learn(past_game(&theirs, knowledge));
        }
    }
    lines
}

fn assert_pinned(played: &[String], pinned: &str) {
    assert_eq!(played.len(), pinned.lines().count());
    played.iter().zip(pinned.lines()).for_each(|(now, then)| assert_eq!(now, then));
}

#[test]
fn every_level_hides_and_fires_as_pinned_in_the_four_modes() {
    let (engine, mut lines) = (&mut Engine::new(), Vec::new());
    for &mode in Mode::ALL {
        for &level in Level::ALL {
            let mut habits = Habits::default();
            for seed in 0..8 {
                let rules = Rules::new(mode).with_fire_again(seed % 2 == 1);
                let own = engine.hide(level, !seed, mode.setup(), &habits);
                let fleets = [own.clone(), random_fleet(rules, seed)];
                let mut game = Game::new(rules, fleets, Side::One).unwrap();
                play(engine, &mut game, level, seed, &Habits::default());
                lines.push(format!("{mode} {level} {seed} {game}"));
                let knowledge = game.battle().knowledge(Side::Two).unwrap();
                if level == Level::Normal && seed == 0 {
                    let (_, scores): (Vec<_>, Vec<_>) =
                        review(engine, knowledge, 5).into_iter().unzip();
                    lines.push(format!("{mode} scores {scores:?}"));
                }
                habits.learn(past_game(&own, knowledge));
            }
        }
    }
    assert_pinned(&lines, include_str!("../fixtures/pinned-modes.txt"));
}

#[test]
fn every_level_plays_as_pinned_in_the_presets() {
    let engine = &mut Engine::new();
    let all = PRESETS.into_iter().chain(OWN_RULES).map(rules);
    let mut lines: Vec<_> = all.flat_map(|rules| three_games_a_level(engine, rules)).collect();
    for rules in CROWDED.map(rules) {
        let drawn = |seed| format!("{rules} {seed} {}", Game::solo(random_fleet(rules, seed)));
        lines.extend((0..3).map(drawn));
    }
    assert_pinned(&lines, include_str!("../fixtures/pinned-presets.txt"));
}

#[test]
fn every_level_plays_as_pinned_with_weapons_islands_and_named_hits() {
    let engine = &mut Engine::new();
    let mut lines = OPTIONS.map(|text| three_games_a_level(engine, rules(text))).concat();
    // Only the games are pinned here, and not their grades.
    lines.retain(|line| !line.contains(" review "));
    assert_pinned(&lines, include_str!("../fixtures/pinned-options.txt"));
}
