//! Two levels against each other, each hiding its own fleet and taking turns to fire first.

use battleship_core::{BySide, Game, Phase, Rules, Side, Weapon};
use battleship_engine::Level;
use clap::Args;
use rand::RngExt;
use serde::Serialize;

use crate::{
    player::{Player, squares_fired},
    report::{Report, Table},
    series::{Random, Series},
    stats::Estimate,
    weapons::{self, Shares},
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
    /// The first level's.
    #[serde(skip_serializing_if = "Option::is_none")]
    weapons: Option<Shares>,
}

/// How a game went for one side.
struct Played {
    won: bool,
    weapons: Vec<Weapon>,
}

impl Duel {
    pub fn run(&self) -> Results {
        let Self { level, opponent, series } = *self;
        let played = series.play(&format!("{level} against {opponent}"), |games, random| {
            let [mut ours, mut theirs] = [level, opponent].map(Player::new);
            let play = |game: &usize| match game % 2 {
                0 => {
                    play_game(series.rules, BySide::new(&mut ours, &mut theirs), Side::One, random)
                }
                _ => {
                    play_game(series.rules, BySide::new(&mut theirs, &mut ours), Side::Two, random)
                }
            };
            games.iter().map(play).collect()
        });
        let percents = played.iter().map(|game| 100.0 * f64::from(game.won));
        let used: Vec<_> = played.iter().flat_map(|game| &game.weapons).copied().collect();
        Results {
            mode: series.rules.to_string(),
            level,
            opponent,
            games: played.len(),
            wins: played.iter().filter(|game| game.won).count(),
            win_percent: Estimate::of(percents, series.match_length.get()),
            weapons: Shares::of(&used, played.len()),
        }
    }
}

/// Plays one game, after which each side learns from what it was shown.
fn play_game(
    rules: Rules,
    mut players: BySide<&mut Player>,
    ours: Side,
    random: &mut Random,
) -> Played {
    let mut seeds = BySide::<u64>::default();
    let [hunted_by_one, hunted_by_two] = Side::BOTH.map(|side| {
        let fleet = players[!side].deploy(rules.setup(), random.random());
        seeds[side] = random.random();
        fleet
    });
    let mut game = Game::new(rules, [hunted_by_two, hunted_by_one], Side::One)
        .expect("both fleets are of these rules");
    let hunt = |game: &Game, side| game.hunt(side).expect("both sides fire").clone();
    while let Phase::Turn(side) = game.phase() {
        let volley_size = game.battle().volley_size();
        let action = players[side].choose(hunt(&game, side).knowledge(), seeds[side], volley_size);
        let action = action.expect("a game not yet won has an unshot square");
        game.play(side, &action).expect("the engine plays only legal moves");
    }
    for side in Side::BOTH {
        players[side].learn(hunt(&game, side).fleet(), squares_fired(&hunt(&game, !side)));
    }
    Played {
        won: game.outcome().is_some_and(|outcome| outcome.winner == ours),
        weapons: weapons::used(hunt(&game, ours).knowledge()),
    }
}

impl Report for Results {
    fn table(&self) -> Table {
        let figures = [
            ("Games", self.games.to_string()),
            ("Wins", self.wins.to_string()),
            ("Win rate", format!("{:.1} %", self.win_percent)),
        ];
        let figures = figures.into_iter().chain(self.weapons.iter().flat_map(Shares::rows));
        Table::list(&format!("{} against {}, {}", self.level, self.opponent, self.mode), figures)
    }
}
