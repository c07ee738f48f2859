use battleship_core::{Game, Mode, Side};
use battleship_engine::{Habits, Lesson};
use serde::{Deserialize, Serialize};

use super::{document::Document, id::Id};

/// What Admiral remembers of this player in one mode.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Memory {
    /// The last game learned from.
    pub latest: Option<Id>,
    pub habits: Habits,
}

impl Document for Memory {
    fn is_sound(&self) -> bool {
        Mode::ALL.iter().all(|&mode| self.habits.lessons(mode).count() <= Habits::CAPACITY)
    }
}

impl Memory {
    /// Learns from a finished game, once however often it is asked to.
    pub fn learn(&mut self, id: Id, game: &Game) {
        let (Some(by_player), Some(at_player)) = (game.hunt(Side::One), game.hunt(Side::Two))
        else {
            return;
        };
        if game.outcome().is_some() && self.latest.replace(id) != Some(id) {
            let shots = by_player.knowledge().shots().iter().map(|shot| shot.square).collect();
            self.habits.learn(Lesson { fleet: at_player.fleet().clone(), shots });
        }
    }
}
