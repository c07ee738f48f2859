//! The odds that take every fleet as equally likely.

use std::sync::Arc;

use crate::{cache::Cache, odds::Odds, position::Position, prior::Prior};

/// Remembers the odds of early positions, which cost the most and come up again and again.
#[derive(Default)]
pub struct OddsCache(Cache<Option<Arc<Odds>>, 512>);

impl OddsCache {
    /// `None` if no fleet fits.
    pub fn odds(&mut self, position: &Position) -> Option<Arc<Odds>> {
        let work_out = || Odds::new(position, &Prior::uniform(position.geometry)).map(Arc::new);
        let is_early = position.hits.len() <= 3 && position.afloat.len() == position.options.len();
        if is_early { self.0.get_or(position, work_out) } else { work_out() }
    }

    /// As [`Odds::fine`].
    pub fn fine_odds(&mut self, position: &Position) -> Option<Arc<Odds>> {
        if Odds::may_be_sampled(position) {
            Odds::fine(position, &Prior::uniform(position.geometry)).map(Arc::new)
        } else {
            self.odds(position)
        }
    }
}
