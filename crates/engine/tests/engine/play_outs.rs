//! Checks Arsenal's grades against the turns that moves really lose.

use std::collections::BTreeMap;

use battleship_core::{Hunt, Knowledge, Move, Weapon};
use battleship_engine::{Advice, Level};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};

use crate::support::{Computer, fleet_of, rules};

/// Moves that a player might make: of each kind, one at random and the one over most ship squares.
fn candidates(known: &Knowledge, advice: &Advice, random: &mut Xoshiro256PlusPlus) -> Vec<Move> {
    let grid = known.setup().grid();
    let richness = |action: &&Move| -> u32 {
        let squares = known.footprint(action).unwrap();
        squares.into_iter().map(|at| u32::from(advice.vital[grid.index(at)])).sum()
    };
    let mut kinds: Vec<Vec<_>> = vec![known.unshot().map(Move::shot).collect()];
    kinds.extend(Weapon::ALL.map(|weapon| weapon.aims(grid).into_iter().collect()));
    let mut moves = Vec::new();
    for mut kind in kinds {
        kind.retain(|action| known.check_move(action).is_ok());
        moves.extend(kind.iter().choose(random).cloned());
        moves.extend(kind.iter().max_by_key(richness).cloned());
    }
    moves
}

/// The turns that the whole hunt takes, if Admiral finishes it after that move.
fn turns_after(computer: &mut Computer, mut hunt: Hunt, action: &Move) -> f64 {
    hunt.play(action).unwrap();
    computer.play_out(Level::Admiral, 0, hunt).turns() as f64
}

#[test]
#[ignore = "takes a minute, and prints the play-outs' figures for docs/engine.md"]
fn worse_grades_lose_more_turns() {
    let (setup, mut computer) = (rules("arsenal").setup(), Computer::default());
    let random = &mut Xoshiro256PlusPlus::seed_from_u64(0);
    let mut losses: BTreeMap<_, Vec<f64>> = BTreeMap::new();
    // The grades were tuned on lower seeds.
    for seed in 1_000..1_130 {
        let mut hunt = Hunt::new(fleet_of(setup, seed));
        while !hunt.knowledge().is_won() {
            let known = hunt.knowledge().clone();
            if known.turns() > 5 && (known.is_loaded() || known.turns().is_multiple_of(4)) {
                let advice = computer.advise(&known);
                let best = advice.best_move().unwrap();
                let par = turns_after(&mut computer, hunt.clone(), &best);
                for action in candidates(&known, &advice, random).iter().filter(|&it| *it != best) {
                    let grade = computer.judge_move(&known, &action.to_string()).grade;
                    let lost = turns_after(&mut computer, hunt.clone(), action) - par;
                    losses.entry(grade).or_default().push(lost);
                }
            }
            hunt.play(&computer.choose(Level::Normal, seed, &known).unwrap()).unwrap();
        }
    }
    let summarise = |(grade, lost): (_, Vec<f64>)| {
        let moves = lost.len() as f64;
        let mean = lost.iter().sum::<f64>() / moves;
        let error = lost.iter().map(|it| (it - mean).powi(2)).sum::<f64>().sqrt() / moves;
        println!("{grade:?}: {moves} moves lose {mean:.2} ± {error:.2} turns");
        mean
    };
    let means: Vec<_> = losses.into_iter().map(summarise).collect();
    assert!(means.is_sorted(), "{means:?}");
}
