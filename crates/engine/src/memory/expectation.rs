//! What to expect of a player's next fleet: a new one, drawn by their leanings, or a repeat of
//! an old one.

use std::sync::Arc;

use battleship_core::Fleet;

use super::leanings;
use crate::{
    Habits,
    geometry::{Geometry, PlaceId},
    odds::Odds,
    position::Position,
    prior::Prior,
};

/// The repeats credited to a player before any is seen: of the last fleet, and of an older one.
const PRESUMED: (f64, f64) = (0.3, 0.1);
/// The least chance of a repeat for which it is worth changing a shot.
const WORTH_TESTING: f64 = 0.09;

pub struct Expectation {
    /// The fleets it was learned from.
    fleets: Vec<Fleet>,
    /// The player's leanings, if any, and the odds they give before the first shot.
    leanings: Option<(Prior, Arc<Odds>)>,
    /// Each fleet seen before, and the chance that it is used again.
    repeats: Vec<(Vec<PlaceId>, f64)>,
}

impl Expectation {
    pub fn new(geometry: &Geometry, habits: &Habits) -> Self {
        let fleets: Vec<_> =
            habits.recent(geometry.setup).iter().map(|lesson| lesson.fleet.clone()).collect();
        let mut distinct: Vec<Vec<PlaceId>> = Vec::new();
        let (mut kept, mut revived) = PRESUMED;
        for fleet in fleets.iter().map(|fleet| geometry.places_of(fleet)) {
            if let Some(earlier) = distinct.iter().position(|earlier| *earlier == fleet) {
                distinct.remove(earlier);
                *(if earlier == distinct.len() { &mut kept } else { &mut revived }) += 1.0;
            }
            distinct.push(fleet);
        }

        let prior = leanings::learn(geometry, &distinct);
        let opening = (!prior.is_uniform()).then(|| Odds::new(&Position::empty(geometry), &prior));
        let leanings = opening.flatten().map(|odds| (prior, Arc::new(odds)));

        let (games, older) = (fleets.len() as f64 + 1.0, distinct.len().saturating_sub(1));
        let chance = |nth| if nth == older { kept / games } else { revived / games / older as f64 };
        let repeats = distinct.into_iter().enumerate().map(|(nth, fleet)| (fleet, chance(nth)));
        Self { fleets, leanings, repeats: repeats.collect() }
    }

    pub fn is_from(&self, geometry: &Geometry, habits: &Habits) -> bool {
        habits.recent(geometry.setup).iter().map(|lesson| &lesson.fleet).eq(&self.fleets)
    }

    /// The odds of a new fleet, if the player has leanings.
    pub fn odds(&self, position: &Position) -> Option<Arc<Odds>> {
        let (prior, opening) = self.leanings.as_ref()?;
        if position.shots.is_empty() {
            return Some(Arc::clone(opening));
        }
        Odds::new(position, prior).map(Arc::new)
    }

    /// The chance that a new fleet gives the answers behind these [`Expectation::odds`].
    pub fn share(&self, odds: &Odds) -> Option<f64> {
        self.leanings.as_ref().map(|(_, opening)| odds.weight / opening.weight)
    }

    /// The old fleets that fit, each with its chance now; none unless they are worth testing.
    /// `share` gives the chance that a new fleet would have answered the same.
    pub fn repeats(
        &self,
        position: &Position,
        share: impl FnOnce() -> Option<f64>,
    ) -> Vec<(&[PlaceId], f64)> {
        let fitting = || self.repeats.iter().filter(|(fleet, _)| position.admits(fleet));
        let old: f64 = fitting().map(|(_, chance)| chance).sum();
        if old == 0.0 {
            return Vec::new();
        }
        let new = 1.0 - self.repeats.iter().map(|(_, chance)| chance).sum::<f64>();
        let total = old + new * share().unwrap_or(0.0);
        let chances = fitting().map(|(fleet, chance)| (&fleet[..], chance / total));
        if old / total < WORTH_TESTING { Vec::new() } else { chances.collect() }
    }
}
