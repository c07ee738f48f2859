//! How Review grades a level's moves.

use battleship_core::{AnsweredMove, Fleet, Knowledge, Move};
use battleship_engine::{Grade, Judgement, Level};
use clap::Args;
use rand::RngExt;
use serde::Serialize;

use crate::{
    player::{ENGINE, Player},
    report::{Report, Table},
    series::Series,
    stats::Estimate,
};

#[derive(Args)]
#[command(mut_arg("match_length", |argument| argument.hide(true)))]
pub struct Accuracy {
    /// easy, casual, normal, hard or admiral, which plays without memory
    #[arg(long, default_value = "admiral")]
    pub level: Level,
    #[command(flatten)]
    pub series: Series,
}

#[derive(Serialize)]
pub struct Results {
    mode: String,
    level: Level,
    games: usize,
    pub accuracy: Estimate,
    shots: usize,
    mistakes: usize,
}

impl Accuracy {
    pub fn run(&self) -> Results {
        let Self { level, series } = *self;
        let reviews = series.play(&format!("reviewing {level}"), |games, random| {
            let size = series.full_volley();
            let play = |_| {
                let fleet = Fleet::random_in(series.rules.setup(), random);
                review(Player::new(level).hunt(fleet, random.random(), size).0.knowledge(), size)
            };
            games.iter().map(play).collect()
        });
        let accuracy = |review: &Vec<Judgement>| {
            review.iter().map(|shot| f64::from(shot.score)).sum::<f64>() / review.len() as f64
        };
        Results {
            mode: series.rules.to_string(),
            level,
            games: reviews.len(),
            accuracy: Estimate::of(reviews.iter().map(accuracy), 1),
            shots: reviews.iter().flatten().count(),
            mistakes: reviews.iter().flatten().filter(|shot| shot.grade == Grade::Mistake).count(),
        }
    }
}

/// The game was played in volleys of `size`.
fn review(game: &Knowledge, size: usize) -> Vec<Judgement> {
    let judge = |(nth, turn): (usize, &[AnsweredMove])| {
        let action = match turn {
            [only] => only.action.clone(),
            _ => Move::Volley(turn.iter().flat_map(|it| it.action.targets()).copied().collect()),
        };
        let judged =
            ENGINE.with_borrow_mut(|engine| engine.judge(&game.after_moves(nth * size), &action));
        judged.expect("the fleet of a real game fits its answers")
    };
    game.moves().chunks(size).enumerate().flat_map(judge).collect()
}

impl Report for Results {
    fn table(&self) -> Table {
        let figures = [
            ("Games", self.games.to_string()),
            ("Accuracy", format!("{:.1}", self.accuracy)),
            ("Shots", self.shots.to_string()),
            ("Mistakes", self.mistakes.to_string()),
        ];
        Table::list(&format!("{}, {}", self.level, self.mode), figures)
    }
}
