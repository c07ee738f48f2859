//! How many shots a level needs, and how long it thinks. With weapons it counts turns instead.

use std::{collections::HashMap, num::NonZeroUsize, time::Duration};

use anyhow::{Context, Result};
use battleship_core::{Hunt, Weapon};
use battleship_engine::Level;
use clap::Args;
use indicatif::ProgressBar;
use rand::RngExt;
use rayon::prelude::*;
use serde::Serialize;

use crate::{
    hider::{self, Habit, Hider},
    player::{self, Player},
    report::{Report, Table},
    series::{self, Series},
    stats::{Estimate, percentile},
    weapons::{self, Shares},
};

#[derive(Args, Clone, Copy)]
pub struct Bench {
    /// easy, casual, normal, hard or admiral
    #[arg(long, default_value = "admiral")]
    pub level: Level,
    /// How the fleets are placed
    #[arg(long, value_enum, default_value = "uniform")]
    pub habit: Habit,
    #[command(flatten)]
    pub series: Series,
    /// Keep a shooting Admiral from learning, to compare on the same fleets
    #[arg(long)]
    pub no_memory: bool,
    /// The shots in each volley [default: one, or in Salvo one for each ship]
    #[arg(long, conflicts_with = "every_fleet")]
    pub volley: Option<NonZeroUsize>,
    /// Play every legal fleet of planes once, all with one seed for aiming
    #[arg(long, conflicts_with_all = ["habit", "games", "match_length"])]
    pub every_fleet: bool,
}

#[derive(Serialize)]
pub struct Results {
    pub mode: String,
    pub level: Level,
    pub habit: Habit,
    pub games: usize,
    #[serde(flatten)]
    pub estimate: Estimate,
    /// Where a volley has several shots.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub volleys: Option<Estimate>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub weapons: Option<Shares>,
    pub median: usize,
    pub worst: usize,
    /// Processor time, with the engine's caches kept from game to game.
    pub game_ms: f64,
    pub move_ms: MoveTimes,
    /// The length of each game, in order.
    #[serde(skip)]
    pub shots: Vec<usize>,
}

#[derive(Serialize)]
pub struct MoveTimes {
    pub median: f64,
    pub p99: f64,
    pub slowest: f64,
}

#[derive(Clone)]
struct Game {
    /// A bomb or a torpedo counts as one, and sonar as none.
    shots: usize,
    weapons: Vec<Weapon>,
    /// Of each move.
    times: Vec<Duration>,
}

impl Bench {
    pub fn run(&self) -> Result<Results> {
        let games = if self.every_fleet { self.play_every_fleet()? } else { self.play_matches()? };
        let shots: Vec<_> = games.iter().map(|game| game.shots).collect();
        let times: Vec<_> = games.iter().flat_map(|game| &game.times).copied().collect();
        let volleys = games.iter().map(|game| game.times.len() as f64);
        let used: Vec<_> = games.iter().flat_map(|game| &game.weapons).copied().collect();
        let volleys = (times.len() < shots.iter().sum())
            .then(|| Estimate::of(volleys, self.series.match_length.get()));
        let mut estimate =
            Estimate::of(shots.iter().map(|&shots| shots as f64), self.series.match_length.get());
        if self.every_fleet {
            estimate.standard_error = 0.0;
        }
        let [median, p99, slowest] = [50, 99, 100].map(|at| milliseconds(percentile(&times, at)));
        Ok(Results {
            mode: self.series.rules.to_string(),
            level: self.level,
            habit: self.habit,
            games: shots.len(),
            estimate,
            volleys,
            weapons: Shares::of(&used, games.len()),
            median: percentile(&shots, 50),
            worst: percentile(&shots, 100),
            game_ms: milliseconds(times.iter().sum()) / shots.len() as f64,
            move_ms: MoveTimes { median, p99, slowest },
            shots,
        })
    }

    fn play_matches(&self) -> Result<Vec<Game>> {
        let size = self.volley.map_or(self.series.full_volley(), NonZeroUsize::get);
        let games = self.series.play(self.level.id(), |games, random| {
            let mut shooter = Player::new(self.level);
            let mut hider = Hider::new(self.series.rules.setup(), self.habit);
            let play = |_| {
                let (hunt, times) = shooter.hunt(hider.hide(random)?, random.random(), size);
                hider.watch(&hunt);
                if !self.no_memory {
                    shooter.learn(hunt.fleet(), []);
                }
                let known = hunt.knowledge();
                Ok(Game { shots: known.turns(), weapons: weapons::used(known), times })
            };
            games.iter().map(play).collect()
        });
        games.into_iter().collect()
    }

    fn play_every_fleet(&self) -> Result<Vec<Game>> {
        let rules = self.series.rules;
        let fleets = hider::every_fleet(rules.setup())
            .filter(|_| self.series.full_volley() == 1)
            .with_context(|| format!("{rules} has too many fleets to play them all"))?;
        let bar = series::progress(&format!("{}, {rules}", self.level), fleets.len());
        Ok(self.play_together(fleets.into_iter().map(Hunt::new).collect(), &[], &bar))
    }

    /// Hunts that have had the same answers get the same shot, so it is worked out only once.
    fn play_together(&self, hunts: Vec<Hunt>, times: &[Duration], bar: &ProgressBar) -> Vec<Game> {
        let knowledge = hunts[0].knowledge();
        if knowledge.is_won() {
            bar.inc(hunts.len() as u64);
            return vec![
                Game { shots: times.len(), weapons: Vec::new(), times: times.to_vec() };
                hunts.len()
            ];
        }
        let (action, time) =
            player::timed(|| Player::new(self.level).choose(knowledge, self.series.seed, 1));
        let mut by_answer: HashMap<_, Vec<_>> = HashMap::new();
        for mut hunt in hunts {
            player::play(&mut hunt, action.as_ref());
            by_answer.entry(hunt.knowledge().shots().last().copied()).or_default().push(hunt);
        }
        let times = [times, &[time]].concat();
        by_answer
            .into_par_iter()
            .flat_map(|(_, hunts)| self.play_together(hunts, &times, bar))
            .collect()
    }
}

pub fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1e3
}

impl Report for Results {
    fn table(&self) -> Table {
        let figures = [
            ("Games", self.games.to_string()),
            (
                if self.weapons.is_some() { "Mean turns" } else { "Mean shots" },
                self.estimate.to_string(),
            ),
            ("Median", self.median.to_string()),
            ("Worst game", self.worst.to_string()),
            ("Time a game", format!("{:.1} ms", self.game_ms)),
            ("Median move", format!("{:.2} ms", self.move_ms.median)),
            ("99th percentile", format!("{:.2} ms", self.move_ms.p99)),
            ("Slowest move", format!("{:.2} ms", self.move_ms.slowest)),
        ];
        let volleys = self.volleys.map(|volleys| ("Mean volleys", volleys.to_string()));
        let weapons = self.weapons.iter().flat_map(Shares::rows);
        let figures = figures.into_iter().chain(volleys).chain(weapons);
        Table::list(&format!("{}, {}", self.level, self.mode), figures)
    }
}
