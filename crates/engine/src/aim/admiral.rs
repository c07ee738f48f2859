//! Admiral: the odds, look-ahead, and what it remembers of the player.

use std::sync::Arc;

use battleship_core::{Announce, Knowledge, Move, Square};

use super::{book, hard, planes, ships, volley};
use crate::{
    Habits,
    cache::Cache,
    memory::Expectation,
    odds::Odds,
    odds_cache::OddsCache,
    oriented::Oriented,
    position::Position,
    prior::Prior,
    weapons::{self, LookAhead, Strike},
};

#[derive(Default)]
pub struct Admiral {
    /// Its moves without memory.
    moves: Cache<Option<usize>, 4096>,
    /// What it made of the habits last given.
    recalled: Option<Expectation>,
}

/// The odds as the player's habits make them, on the real grid.
struct Belief<'a> {
    position: Position<'a>,
    odds: Arc<Odds>,
    /// Look-ahead does not suit a repeated fleet, which one shot will settle.
    has_repeats: bool,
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
        if let Some(belief) = self.belief(cache, position, knowledge, habits) {
            let aim = if belief.has_repeats { hard::greedy } else { by_odds };
            let squares = volley::choose(&belief.position, &belief.odds, size, &aim);
            return squares.into_iter().map(|square| position.geometry.square(square)).collect();
        }
        let squares = if size == 1 {
            Vec::from_iter(self.best(cache, position))
        } else {
            let odds = cache.odds(position);
            odds.map_or_else(Vec::new, |odds| volley::choose(position, &odds, size, &by_odds))
        };
        squares.into_iter().map(|square| oriented.real(square)).collect()
    }

    /// Its move without memory, in a position as [`Oriented`] turns it.
    pub fn best(&mut self, cache: &mut OddsCache, position: &Position) -> Option<usize> {
        self.moves.get_or(position, || match position.geometry.setup.announce() {
            Announce::Noses if planes::can_search(position) => {
                book::look_up(position).or_else(|| planes::aim(position))
            }
            _ => by_odds(position, &*cache.odds(position)?),
        })
    }

    /// The weapon to use, unless the load is better kept or no fleet fits.
    pub fn weapon(
        &mut self,
        cache: &mut OddsCache,
        oriented: &Oriented,
        knowledge: &Knowledge,
        habits: &Habits,
    ) -> Option<Move> {
        let geometry = oriented.position.geometry;
        let Some(Belief { position, odds, has_repeats }) =
            self.belief(cache, &oriented.position, knowledge, habits)
        else {
            return best_weapon(cache, oriented, knowledge);
        };
        let prior = self.recalled.as_ref().and_then(Expectation::prior).filter(|_| !has_repeats);
        let strikes = &Strike::all(knowledge, |square| geometry.index(square));
        weapon_by_odds(&position, &odds, prior, strikes)
    }

    /// `None` where the habits give no reason to play otherwise than without them. Habits are not
    /// symmetric, so the `oriented` position serves only to look up its cached odds.
    fn belief<'a>(
        &mut self,
        cache: &mut OddsCache,
        oriented: &Position<'a>,
        knowledge: &Knowledge,
        habits: &Habits,
    ) -> Option<Belief<'a>> {
        let geometry = oriented.geometry;
        habits.games_in(geometry.setup).next()?;
        self.recalled.take_if(|expectation| !expectation.is_from(geometry, habits));
        let expectation = self.recalled.get_or_insert_with(|| Expectation::new(geometry, habits));

        let position = Position::of(geometry, knowledge);
        let tendency = expectation.odds(&position);
        let repeats = expectation.repeats(&position, || match &tendency {
            Some(odds) => expectation.share(odds),
            None => {
                let all = cache.odds(&Position::empty(geometry))?.weight;
                Some(cache.odds(oriented)?.weight / all)
            }
        });
        let odds = if repeats.is_empty() {
            tendency?
        } else {
            Arc::new(tendency.or_else(|| cache.odds(&position))?.mixed(&position, &repeats))
        };
        Some(Belief { position, odds, has_repeats: !repeats.is_empty() })
    }
}

/// Its weapon without memory, unless the load is better kept or no fleet fits.
pub fn best_weapon(
    cache: &mut OddsCache,
    oriented: &Oriented,
    knowledge: &Knowledge,
) -> Option<Move> {
    let position = &oriented.position;
    let strikes = &Strike::all(knowledge, |square| oriented.turned(square));
    let prior = Prior::uniform(position.geometry);
    weapon_by_odds(position, &*cache.odds(position)?, Some(&prior), strikes)
}

/// It looks ahead if it has the prior behind the odds and can draw fleets by it.
fn weapon_by_odds(
    position: &Position,
    odds: &Odds,
    prior: Option<&Prior>,
    strikes: &[Strike],
) -> Option<Move> {
    match prior.and_then(|prior| LookAhead::new(position, odds, prior)) {
        Some(look_ahead) => look_ahead.choose(strikes).map(|strike| strike.action.clone()),
        None => weapons::by_odds(position, odds, strikes),
    }
}

/// Its move by odds that may be weighted, which the look-ahead against planes cannot take.
pub fn by_odds(position: &Position, odds: &Odds) -> Option<usize> {
    match position.geometry.setup.announce() {
        Announce::Noses => hard::greedy(position, odds),
        Announce::Sinkings | Announce::Nothing => ships::aim(position, odds),
    }
}
