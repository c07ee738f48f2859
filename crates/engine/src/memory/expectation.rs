//! What to expect of a player's next fleet: a new one, drawn by their tendencies, or an old one,
//! perhaps mirrored.

use std::{iter, sync::Arc};

use battleship_core::Fleet;

use super::tendencies;
use crate::{
    Habits,
    geometry::Geometry,
    odds::{Candidate, Odds},
    place::PlaceId,
    position::Position,
    prior::Prior,
};

/// The repeats credited to a player before any is seen.
const PRESUMED: Counts = Counts { last: 0.3, older: 0.1, mirrored: 0.1 };
/// The least chance of a repeat for which it is worth changing a shot.
const WORTH_TESTING: f64 = 0.09;

/// How often a fleet was the one before, an older one, or any earlier one turned or mirrored.
struct Counts {
    last: f64,
    older: f64,
    mirrored: f64,
}

struct Tendencies {
    prior: Prior,
    /// The odds that they give before the first shot.
    opening: Arc<Odds>,
}

pub struct Expectation {
    /// The fleets it was learned from.
    fleets: Vec<Fleet>,
    tendencies: Option<Tendencies>,
    /// Each fleet seen before and its images, with the chance of each.
    repeats: Vec<Candidate>,
}

impl Expectation {
    pub fn new(geometry: &Geometry, habits: &Habits) -> Self {
        let games = habits.recent(geometry.setup);
        let fleets: Vec<_> = games.iter().map(|game| game.fleet.clone()).collect();
        // The images of each fleet, starting with the way it was last used.
        let mut distinct: Vec<Vec<Vec<PlaceId>>> = Vec::new();
        let mut counts = PRESUMED;
        for fleet in fleets.iter().map(|fleet| geometry.places_of(fleet)) {
            let images: Vec<_> =
                geometry.symmetries.iter().map(|it| geometry.image(&fleet, it)).collect();
            if let Some(earlier) = distinct.iter().position(|it| it.contains(&images[0])) {
                *match distinct.remove(earlier)[0] == images[0] {
                    true if earlier == distinct.len() => &mut counts.last,
                    true => &mut counts.older,
                    false => &mut counts.mirrored,
                } += 1.0;
            }
            distinct.push(images);
        }

        let originals: Vec<_> = distinct.iter().map(|images| images[0].clone()).collect();
        let prior = tendencies::learn(geometry, &originals);
        let opening = (!prior.is_uniform()).then(|| Odds::new(&Position::empty(geometry), &prior));
        let tendencies =
            opening.flatten().map(|odds| Tendencies { prior, opening: Arc::new(odds) });
        Self { repeats: candidates(distinct, &counts, fleets.len()), fleets, tendencies }
    }

    pub fn is_from(&self, geometry: &Geometry, habits: &Habits) -> bool {
        habits.recent(geometry.setup).iter().map(|game| &game.fleet).eq(&self.fleets)
    }

    /// What weighs a new fleet, if the player has tendencies.
    pub fn prior(&self) -> Option<&Prior> {
        self.tendencies.as_ref().map(|tendencies| &tendencies.prior)
    }

    /// The odds of a new fleet, if the player has tendencies.
    pub fn odds(&self, position: &Position) -> Option<Arc<Odds>> {
        let Tendencies { prior, opening } = self.tendencies.as_ref()?;
        if position.shots.is_empty() {
            return Some(Arc::clone(opening));
        }
        Odds::new(position, prior).map(Arc::new)
    }

    /// The chance that a new fleet gives the answers behind these [`Expectation::odds`].
    pub fn share(&self, odds: &Odds) -> Option<f64> {
        self.tendencies.as_ref().map(|tendencies| odds.weight / tendencies.opening.weight)
    }

    /// The old fleets that fit, each with its chance now; none unless they are worth testing.
    /// `share` gives the chance that a new fleet would have answered the same.
    pub fn repeats(
        &self,
        position: &Position,
        share: impl FnOnce() -> Option<f64>,
    ) -> Vec<Candidate> {
        let mut fitting: Vec<_> =
            self.repeats.iter().filter(|it| position.admits(&it.fleet)).cloned().collect();
        let old = Candidate::total(&fitting);
        if old == 0.0 {
            return Vec::new();
        }
        let total = old + (1.0 - Candidate::total(&self.repeats)) * share().unwrap_or(0.0);
        fitting.iter_mut().for_each(|candidate| candidate.chance /= total);
        if old / total < WORTH_TESTING { Vec::new() } else { fitting }
    }
}

/// Shares out the chance of each kind of repeat among the fleets of that kind.
fn candidates(distinct: Vec<Vec<Vec<PlaceId>>>, counts: &Counts, games: usize) -> Vec<Candidate> {
    let (mut candidates, fleets) = (Vec::new(), distinct.len());
    for (nth, images) in distinct.into_iter().enumerate() {
        let as_it_was =
            if nth + 1 == fleets { counts.last } else { counts.older / (fleets - 1) as f64 };
        let mirrored = counts.mirrored / (fleets * (images.len() - 1)) as f64;
        for (fleet, count) in
            images.into_iter().zip(iter::once(as_it_was).chain(iter::repeat(mirrored)))
        {
            candidates.push(Candidate { fleet, chance: count / (games + 1) as f64 });
        }
    }
    candidates
}
