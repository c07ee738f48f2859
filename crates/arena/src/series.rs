//! Seeded matches, played on every core.

use std::num::NonZeroUsize;

use battleship_core::{Rules, TurnRule};
use clap::Args;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

pub type Random = rand::rngs::Xoshiro256PlusPlus;

#[derive(Args, Clone, Copy)]
pub struct Series {
    /// A preset such as classic, planes or sea-battle, or rules such as 7x7:4,3,2:apart
    #[arg(long = "mode", value_name = "RULES", default_value = "classic")]
    pub rules: Rules,
    /// How many games to play in all
    #[arg(long, default_value = "1000")]
    pub games: NonZeroUsize,
    /// The games in a match. Admiral starts each match with no memory, and learns through it
    #[arg(long, default_value = "1")]
    pub match_length: NonZeroUsize,
    /// The same seed gives the same fleets and the same results, on any number of threads
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
}

impl Series {
    /// The shots in a turn of a side that has lost no ship.
    pub fn full_volley(&self) -> usize {
        if self.rules.turn() == TurnRule::Salvo { self.rules.setup().unit_count() } else { 1 }
    }

    /// Calls `play` for each match with the numbers of its games and a generator of its own, and
    /// returns what it gives for every game, in order.
    pub fn play<T: Send>(
        &self,
        title: &str,
        play: impl Fn(&[usize], &mut Random) -> Vec<T> + Sync,
    ) -> Vec<T> {
        let games: Vec<_> = (0..self.games.get()).collect();
        let mut seeds = Random::seed_from_u64(self.seed);
        let matches: Vec<_> =
            games.chunks(self.match_length.get()).map(|games| (games, seeds.random())).collect();
        let bar = progress(&format!("{title}, {}", self.rules), games.len());
        let play = |(games, seed): (&[usize], u64)| {
            let results = play(games, &mut Random::seed_from_u64(seed));
            bar.inc(games.len() as u64);
            results
        };
        matches.into_par_iter().flat_map_iter(play).collect()
    }
}

/// A bar on standard error, if that is a terminal.
pub fn progress(title: &str, games: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len} games, {eta} left");
    ProgressBar::new(games as u64)
        .with_style(style.expect("the template is valid"))
        .with_message(title.to_owned())
        .with_finish(ProgressFinish::AndClear)
}
