//! Admiral: the odds, look-ahead, and what it remembers of the player.

use battleship_core::{Announce, Knowledge, Square};

use super::{book, hard, planes, ships};
use crate::{
    Habits, cache::Cache, geometry::Geometry, memory::Expectation, odds_cache::OddsCache,
    oriented::Oriented, position::Position, random::Random,
};

#[derive(Default)]
pub struct Admiral {
    /// Its moves without memory.
    moves: Cache<Option<usize>, 4096>,
    /// What it made of the habits last given.
    recalled: Option<Expectation>,
}

impl Admiral {
    pub fn aim(
        &mut self,
        odds_cache: &mut OddsCache,
        geometry: &Geometry,
        knowledge: &Knowledge,
        habits: &Habits,
        random: &mut Random,
    ) -> Option<Square> {
        let oriented = Oriented::of(geometry, knowledge).shuffled(random);
        self.by_habits(odds_cache, knowledge, &oriented, habits).or_else(|| {
            self.best(odds_cache, &oriented.position).map(|square| oriented.real(square))
        })
    }

    /// Its move without memory, in a position as [`Oriented`] turns it.
    pub fn best(&mut self, odds_cache: &mut OddsCache, position: &Position) -> Option<usize> {
        self.moves.get_or(position, || match position.geometry.setup.announce() {
            Announce::Noses => book::look_up(position).or_else(|| planes::aim(position)),
            Announce::Sinkings | Announce::Nothing => {
                ships::aim(position, &*odds_cache.odds(position)?)
            }
        })
    }

    /// `None` where the habits give no reason to play otherwise than without them.
    fn by_habits(
        &mut self,
        odds_cache: &mut OddsCache,
        knowledge: &Knowledge,
        oriented: &Oriented,
        habits: &Habits,
    ) -> Option<Square> {
        let geometry = oriented.position.geometry;
        habits.lessons_in(geometry.setup).next()?;
        self.recalled.take_if(|expectation| !expectation.is_from(geometry, habits));
        let expectation = self.recalled.get_or_insert_with(|| Expectation::new(geometry, habits));

        let position = &Position::of(geometry, knowledge);
        let leaning = expectation.odds(position);
        let repeats = expectation.repeats(position, || match &leaning {
            Some(odds) => expectation.share(odds),
            None => {
                let all = odds_cache.odds(&Position::empty(geometry))?.weight;
                Some(odds_cache.odds(&oriented.position)?.weight / all)
            }
        });
        // Look-ahead suits neither weighted planes nor a repeat, which one shot will settle.
        let square = if repeats.is_empty() {
            let odds = leaning?;
            match geometry.setup.announce() {
                Announce::Noses => hard::greedy(position, &odds),
                Announce::Sinkings | Announce::Nothing => ships::aim(position, &odds),
            }
        } else {
            let odds = leaning.or_else(|| odds_cache.odds(position))?;
            hard::greedy(position, &odds.mixed(position, &repeats))
        };
        square.map(|square| geometry.square(square))
    }
}
