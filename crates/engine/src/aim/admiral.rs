//! Admiral: the odds, look-ahead, and what it remembers of the player.

use battleship_core::{Announce, Knowledge, Square};

use super::{book, hard, planes, ships, volley};
use crate::{
    Habits, cache::Cache, memory::Expectation, odds::Odds, odds_cache::OddsCache,
    oriented::Oriented, position::Position,
};

#[derive(Default)]
pub struct Admiral {
    /// Its moves without memory.
    moves: Cache<Option<usize>, 4096>,
    /// What it made of the habits last given.
    recalled: Option<Expectation>,
}

impl Admiral {
    /// Up to `size` squares, and none if no fleet fits.
    pub fn aim(
        &mut self,
        cache: &mut OddsCache,
        oriented: &Oriented,
        knowledge: &Knowledge,
        habits: &Habits,
        size: usize,
    ) -> Vec<Square> {
        let position = &oriented.position;
        self.by_habits(cache, position, knowledge, habits, size).unwrap_or_else(|| {
            let squares = if size == 1 {
                Vec::from_iter(self.best(cache, position))
            } else {
                let odds = cache.odds(position);
                odds.map_or_else(Vec::new, |odds| volley::choose(position, &odds, size, &by_odds))
            };
            squares.into_iter().map(|square| oriented.real(square)).collect()
        })
    }

    /// Its move without memory, in a position as [`Oriented`] turns it.
    pub fn best(&mut self, cache: &mut OddsCache, position: &Position) -> Option<usize> {
        self.moves.get_or(position, || match position.geometry.setup.announce() {
            Announce::Noses => book::look_up(position).or_else(|| planes::aim(position)),
            Announce::Sinkings | Announce::Nothing => ships::aim(position, &*cache.odds(position)?),
        })
    }

    /// `None` where the habits give no reason to play otherwise than without them. Habits are not
    /// symmetric, so the `oriented` position serves only to look up its cached odds.
    fn by_habits(
        &mut self,
        cache: &mut OddsCache,
        oriented: &Position,
        knowledge: &Knowledge,
        habits: &Habits,
        size: usize,
    ) -> Option<Vec<Square>> {
        let geometry = oriented.geometry;
        habits.games_in(geometry.setup).next()?;
        self.recalled.take_if(|expectation| !expectation.is_from(geometry, habits));
        let expectation = self.recalled.get_or_insert_with(|| Expectation::new(geometry, habits));

        let position = &Position::of(geometry, knowledge);
        let tendency = expectation.odds(position);
        let repeats = expectation.repeats(position, || match &tendency {
            Some(odds) => expectation.share(odds),
            None => {
                let all = cache.odds(&Position::empty(geometry))?.weight;
                Some(cache.odds(oriented)?.weight / all)
            }
        });
        // Look-ahead does not suit a repeated fleet, which one shot will settle.
        let squares = if repeats.is_empty() {
            volley::choose(position, &*tendency?, size, &by_odds)
        } else {
            let odds = tendency.or_else(|| cache.odds(position))?;
            volley::choose(position, &odds.mixed(position, &repeats), size, &hard::greedy)
        };
        Some(squares.into_iter().map(|square| geometry.square(square)).collect())
    }
}

/// Its move by odds that may be weighted, which the look-ahead against planes cannot take.
pub fn by_odds(position: &Position, odds: &Odds) -> Option<usize> {
    match position.geometry.setup.announce() {
        Announce::Noses => hard::greedy(position, odds),
        Announce::Sinkings | Announce::Nothing => ships::aim(position, odds),
    }
}
