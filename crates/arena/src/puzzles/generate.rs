//! Finds puzzles among the positions that the computer reaches in play.

use std::{
    collections::HashMap,
    io::{self, Write},
};

use anyhow::Result;
use battleship_core::{Knowledge, Square};
use battleship_engine::Proof;
use battleship_puzzles::Puzzle;
use clap::Args;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use rayon::prelude::*;

use super::{
    grades::{GRADES, Grade},
    positions::{self, Late},
};
use crate::player::ENGINE;

/// Games are played this many at once, and then read in order, so threads change nothing.
const BATCH: u64 = 16;
/// How many small changes are tried on a game's best position before the game is given up.
const MISS_MOVES: usize = 60;
/// A pattern of live squares comes at most once in this many weeks, wherever it is on the board.
const WEEKS_APART: usize = 26;

#[derive(Args)]
pub struct Generate {
    /// How many weeks of puzzles
    #[arg(long, default_value_t = 150)]
    weeks: usize,
    /// Equal seeds give equal puzzles
    #[arg(long, default_value_t = 1)]
    seed: u16,
}

impl Generate {
    pub fn run(&self) -> Result<()> {
        let days: Vec<_> = (0..).zip(&GRADES).map(|(day, grade)| self.fill(day, grade)).collect();
        let mut lines =
            (0..self.weeks).flat_map(|week| days.iter().map(move |it| it[week].to_line()));
        Ok(lines.try_for_each(|line| writeln!(io::stdout(), "{line}"))?)
    }

    /// One day's puzzle for every week.
    fn fill(&self, day: u64, grade: &Grade) -> Vec<Puzzle> {
        let (mut puzzles, mut last_used) = (Vec::new(), HashMap::new());
        let (first, mut games) = (u64::from(self.seed) << 48 | day << 40, 0);
        while puzzles.len() < self.weeks {
            let seeds = (games..games + BATCH).into_par_iter();
            let found: Vec<_> = seeds.filter_map(|game| find(grade, first + game)).collect();
            for (puzzle, proof) in found {
                let (pattern, week) = (pattern(&proof.live), puzzles.len());
                if last_used.get(&pattern).is_none_or(|last| week - last >= WEEKS_APART) {
                    last_used.insert(pattern, week);
                    puzzles.push(puzzle);
                }
            }
            games += BATCH;
        }
        eprintln!("{}: found in {games} games", grade.day);
        puzzles
    }
}

pub fn prove(position: &Knowledge) -> Option<Proof> {
    ENGINE.with_borrow_mut(|engine| engine.prove(position))
}

/// Takes the most promising position of one game, and moves a few misses until it makes the grade.
fn find(grade: &Grade, seed: u64) -> Option<(Puzzle, Proof)> {
    let random = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
    let reached = positions::of_game(grade.mode, grade.afloat, random).into_iter();
    let (mut late, mut proof) =
        reached.filter_map(proved).min_by_key(|it| grade.shortfall(&it.1))?;
    for _ in 0..MISS_MOVES {
        if grade.shortfall(&proof) == 0 {
            return Some((Puzzle::new(&late.position, &late.wrecks, proof.shells)?, proof));
        }
        let changed = late.with_miss_moved(*proof.live.choose(random)?, random).and_then(proved);
        if let Some(next) = changed.filter(|it| grade.shortfall(&it.1) <= grade.shortfall(&proof)) {
            (late, proof) = next;
        }
    }
    None
}

/// What is proved is the position as the player will be shown it, with its wrecks drawn.
fn proved(late: Late) -> Option<(Late, Proof)> {
    let proof = prove(&Puzzle::new(&late.position, &late.wrecks, 0)?.position())?;
    late.wrecks.iter().flatten().all(|at| proof.settled.contains(at)).then_some((late, proof))
}

/// The squares, moved up to the top left corner.
fn pattern(squares: &[Square]) -> Vec<(u8, u8)> {
    let least = |of: fn(Square) -> u8| squares.iter().copied().map(of).min().unwrap_or(0);
    let (left, top) = (least(Square::column), least(Square::row));
    squares.iter().map(|square| (square.column() - left, square.row() - top)).collect()
}
