//! How often each weapon is chosen.

use battleship_core::{Knowledge, Weapon};
use serde::Serialize;

/// The weapons used in a game, in order.
pub fn used(game: &Knowledge) -> Vec<Weapon> {
    game.moves().iter().filter_map(|it| it.action.weapon()).collect()
}

#[derive(Serialize)]
pub struct Shares {
    /// The mean number used in a game.
    per_game: f64,
    /// This and those below are percentages of the weapons used.
    bomb: f64,
    torpedo: f64,
    sonar: f64,
}

impl Shares {
    /// `used` holds the weapons of all the games. `None` if there were none.
    pub fn of(used: &[Weapon], games: usize) -> Option<Self> {
        let percent = |weapon| {
            100.0 * used.iter().filter(|&&it| it == weapon).count() as f64 / used.len() as f64
        };
        (!used.is_empty()).then(|| Self {
            per_game: used.len() as f64 / games as f64,
            bomb: percent(Weapon::Bomb),
            torpedo: percent(Weapon::Torpedo),
            sonar: percent(Weapon::Sonar),
        })
    }

    /// Labels and figures, for a table.
    pub fn rows(&self) -> [(&'static str, String); 4] {
        [
            ("Weapons a game", self.per_game),
            ("Bombs, %", self.bomb),
            ("Torpedoes, %", self.torpedo),
            ("Sonar, %", self.sonar),
        ]
        .map(|(label, figure)| (label, format!("{figure:.1}")))
    }
}
