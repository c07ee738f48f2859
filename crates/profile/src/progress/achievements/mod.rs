//! Stars and medals. They are worked out from the record, and kept apart so that they outlast it.

mod earning;
mod medal;

use battleship_engine::Level;

pub use earning::stars_for;
pub use medal::Medal;

use super::voyage::Voyage;
use crate::{game::game_kind::GameKind, id::Id};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Achievements {
    pub(crate) stars_won: Vec<LevelStars>,
    pub(crate) awards: Vec<Award>,
    /// How many games the record had counted when it was last read.
    pub(crate) games_read: u32,
}

/// The most stars won in one game against one opponent.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct LevelStars {
    pub kind: GameKind,
    pub level: Level,
    pub stars: u8,
}

/// A medal, and the game that first earned it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Award {
    pub medal: Medal,
    pub time: u32,
    pub game: Id,
}

impl Achievements {
    pub fn stars(&self, kind: GameKind, level: Level) -> u8 {
        let won = self.stars_won.iter().find(|won| won.kind == kind && won.level == level);
        won.map_or(0, |won| won.stars)
    }

    /// With the first star, which beating that opponent on the Voyage earns in every game.
    pub fn stars_held(&self, kind: GameKind, level: Level, voyage: &Voyage) -> u8 {
        self.stars(kind, level).max(voyage.has_beaten(level).into())
    }

    pub fn is_empty(&self) -> bool {
        self.stars_won.is_empty() && self.awards.is_empty()
    }

    pub fn has(&self, medal: Medal) -> bool {
        self.awards.iter().any(|award| award.medal == medal)
    }

    /// The medals that this game was the first to earn.
    pub fn earned_by(&self, game: Id) -> impl Iterator<Item = Medal> {
        self.awards.iter().filter(move |award| award.game == game).map(|award| award.medal)
    }

    /// Keeps the best of both. The record that goes with them must then be read again.
    pub fn merge(&mut self, other: Self) {
        other.stars_won.into_iter().for_each(|won| self.add_stars(won));
        other.awards.into_iter().for_each(|award| self.award(award));
        self.games_read = 0;
    }

    /// Both lists stay in order, so that equal achievements are equal however they were come by.
    pub(crate) fn add_stars(&mut self, new: LevelStars) {
        let key = |won: &LevelStars| (won.kind.rules(), won.level);
        match self.stars_won.binary_search_by_key(&key(&new), key) {
            Ok(index) => self.stars_won[index].stars = self.stars_won[index].stars.max(new.stars),
            Err(index) => self.stars_won.insert(index, new),
        }
    }

    pub(crate) fn award(&mut self, new: Award) {
        match self.awards.binary_search_by_key(&new.medal, |award| award.medal) {
            Ok(index) => self.awards[index] = self.awards[index].min(new),
            Err(index) => self.awards.insert(index, new),
        }
    }
}
