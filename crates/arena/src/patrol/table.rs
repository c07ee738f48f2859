//! How often each player wins a patrol.

use std::ops::Range;

use anyhow::{Context, Result};
use battleship_patrol::{Boat, Orders, Patrol, Rank, Tally};
use clap::{Args, value_parser};
use rayon::prelude::*;
use serde::Serialize;

use super::{sailor::Sailor, worth::Worth};
use crate::report::{Report, Table};

/// How much is played.
#[derive(Args)]
pub struct Sample {
    /// How many patrols are sailed for each figure
    #[arg(long, default_value_t = 300, value_parser = value_parser!(u32).range(1..=1_000_000))]
    patrols: u32,
    /// How many patrols measure the worth of each piece of gear to each boat
    #[arg(long, default_value_t = 20, value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub trials: u32,
    /// The first patrol's seed. The rest follow it
    #[arg(long, default_value_t = 1_000_000, value_parser = value_parser!(u32).range(..=4_000_000_000))]
    seed: u32,
}

impl Sample {
    pub fn seeds(&self) -> Range<u32> {
        self.seed..self.seed + self.patrols
    }
}

#[derive(Args)]
pub struct Measure {
    #[command(flatten)]
    sample: Sample,
    /// The ranks to measure
    #[arg(long, default_value = "1,4,8", value_delimiter = ',', value_parser = read_rank)]
    ranks: Vec<Rank>,
}

#[derive(Serialize)]
#[serde(transparent)]
pub struct Wins(Vec<Row>);

#[derive(Serialize)]
struct Row {
    boat: &'static str,
    rank: u8,
    player: &'static str,
    won: f64,
    /// The mean number of hunts won.
    hunts: f64,
    /// The mean number of shells left.
    shells: f64,
}

impl Measure {
    pub fn run(&self) -> Wins {
        let mut rows = Vec::new();
        for boat in Boat::all() {
            let worth = Worth::measure(boat, self.sample.trials);
            for (player, sailor) in [("careful", Sailor::Careful(&worth)), ("hasty", Sailor::Hasty)]
            {
                rows.extend(self.ranks.iter().map(|&rank| self.row(boat, rank, player, sailor)));
            }
        }
        Wins(rows)
    }

    fn row(&self, boat: Boat, rank: Rank, player: &'static str, sailor: Sailor) -> Row {
        let sail = |seed| sailor.sail(Patrol::new(Orders { boat, rank, seed }), |_, _| {}).tally();
        let tallies: Vec<_> = self.sample.seeds().into_par_iter().filter_map(sail).collect();
        let mean = |total: usize| total as f64 / tallies.len() as f64;
        Row {
            boat: boat.id(),
            rank: rank.number(),
            player,
            won: mean(tallies.iter().filter(|tally| tally.is_won()).count()),
            hunts: mean(tallies.iter().map(Tally::hunts_won).sum()),
            shells: mean(tallies.iter().map(|tally| usize::from(tally.shells())).sum()),
        }
    }
}

impl Report for Wins {
    fn table(&self) -> Table {
        let mut boats = self.0.chunk_by(|a, b| a.boat == b.boat).peekable();
        let first = boats.peek().copied().unwrap_or_default();
        let titles: Vec<_> =
            first.iter().map(|it| format!("{}, rank {}", it.player, it.rank)).collect();
        let titles: Vec<_> =
            ["Boat"].into_iter().chain(titles.iter().map(String::as_str)).collect();
        let mut table = Table::new(&titles);
        for rows in boats {
            table.add(rows[0].boat, rows.iter().map(|row| format!("{:.0} %", 100.0 * row.won)));
        }
        table
    }
}

pub fn read_rank(text: &str) -> Result<Rank> {
    let last = Rank::LAST.number();
    text.parse().ok().and_then(Rank::new).with_context(|| format!("a rank is from 1 to {last}"))
}
