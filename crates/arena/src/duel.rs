//! Two levels against each other, each hiding its own fleet and taking turns to fire first.

use battleship_core::Setup;
use battleship_engine::Level;
use clap::Args;
use rand::RngExt;
use serde::Serialize;

use crate::{
    player::{Player, squares_fired},
    report::{Report, Table},
    series::{Random, Series},
    stats::Estimate,
};

#[derive(Args)]
pub struct Duel {
    /// The level whose win rate is given: easy, casual, normal, hard or admiral
    pub level: Level,
    /// Its opponent
    pub opponent: Level,
    #[command(flatten)]
    pub series: Series,
}

#[derive(Serialize)]
pub struct Results {
    mode: String,
    level: Level,
    opponent: Level,
    games: usize,
    wins: usize,
    pub win_percent: Estimate,
}

impl Duel {
    pub fn run(&self) -> Results {
        let Self { level, opponent, series } = *self;
        let won = series.play(&format!("{level} against {opponent}"), |games, random| {
            let [mut ours, mut theirs] = [level, opponent].map(Player::new);
            let play = |game: &usize| match game % 2 {
                0 => first_wins(series.rules.setup(), &mut ours, &mut theirs, random),
                _ => !first_wins(series.rules.setup(), &mut theirs, &mut ours, random),
            };
            games.iter().map(play).collect()
        });
        let percents = won.iter().map(|&won| 100.0 * f64::from(won));
        Results {
            mode: series.rules.to_string(),
            level,
            opponent,
            games: won.len(),
            wins: won.iter().filter(|&&won| won).count(),
            win_percent: Estimate::of(percents, series.match_length.get()),
        }
    }
}

/// Neither side's shots depend on the other's, so each hunt is played out alone. Each side then
/// learns from only those shots that would have been fired before the game ended.
fn first_wins(setup: Setup, first: &mut Player, second: &mut Player, random: &mut Random) -> bool {
    let (by_first, _) = first.hunt(second.deploy(setup, random.random()), random.random());
    let (by_second, _) = second.hunt(first.deploy(setup, random.random()), random.random());
    let [first_needs, second_needs] =
        [&by_first, &by_second].map(|hunt| hunt.knowledge().shots().len());
    first.learn(by_first.fleet(), squares_fired(&by_second).take(first_needs - 1));
    second.learn(by_second.fleet(), squares_fired(&by_first).take(second_needs));
    first_needs <= second_needs
}

impl Report for Results {
    fn table(&self) -> Table {
        let figures = [
            ("Games", self.games.to_string()),
            ("Wins", self.wins.to_string()),
            ("Win rate", format!("{:.1} %", self.win_percent)),
        ];
        Table::list(&format!("{} against {}, {}", self.level, self.opponent, self.mode), figures)
    }
}
