//! The chance that a unit lies in each place and covers each square.

mod clues;
mod counting;
mod cover_graph;
mod dropping;
mod kind;
mod listing;
mod method;
mod population;
mod sample;
mod sampling;
#[cfg(test)]
mod sonar_tests;
#[cfg(test)]
mod tests;
mod trio;
mod weights;

use battleship_core::{Announce, Answer};

use kind::Kind;
pub use listing::list;
use method::Method;
pub use sample::Sample;
use sampling::SampleSizes;
use weights::Weights;

use crate::{
    place::{Place, PlaceId},
    position::Position,
    prior::Prior,
};

/// The nearest that a chance comes to 0 or 1 without proof, where it is shown.
const DOUBT: f32 = 1e-6;
/// A sampled chance this high is worth trying to prove, up to so many times in one position.
const SEEMS_SURE: f32 = 0.9999;
const MOST_PROOFS: usize = 16;

/// One whole fleet, and the chance that it is the one hidden.
#[derive(Clone)]
pub struct Candidate {
    pub fleet: Vec<PlaceId>,
    pub chance: f64,
}

impl Candidate {
    pub fn total(candidates: &[Self]) -> f64 {
        candidates.iter().map(|candidate| candidate.chance).sum()
    }
}

pub struct Odds {
    /// The weight of the fleets that fit. Under a uniform prior, their number.
    pub weight: f64,
    /// Whether every fleet that fits was weighed.
    is_exact: bool,
    /// For each place, the chance that a unit lies there.
    pub places: Vec<f32>,
    /// For each square, the chance that a unit covers it.
    pub cover: Vec<f32>,
    /// For each square, the chance that firing there now hits something vital.
    pub vital: Vec<f32>,
}

impl Odds {
    /// Good enough to aim by. `None` if no fleet fits.
    pub fn new(position: &Position, prior: &Prior) -> Option<Self> {
        let weights = weigh(position, prior, SampleSizes::TO_AIM)?;
        Some(Self::from_weights(position, &weights))
    }

    /// Good enough to show as percentages, and 0 or 1 only where that is proved. The same as
    /// [`Odds::new`] unless they are sampled.
    pub fn fine(position: &Position, prior: &Prior) -> Option<Self> {
        let weights = weigh(position, prior, SampleSizes::TO_SHOW)?;
        let mut odds = Self::from_weights(position, &weights);
        if !weights.is_exact {
            odds.clamp_unproved(position);
        }
        Some(odds)
    }

    /// Normal's guess, as if no unit were in another's way.
    pub fn of_units_alone(position: &Position) -> Self {
        Self::from_weights(position, &Weights::of_units_alone(position))
    }

    pub fn may_be_sampled(position: &Position) -> bool {
        match Method::of(position.geometry) {
            Method::Count(_) => !position.soundings.is_empty(),
            Method::List => false,
            Method::Sample => true,
        }
    }

    /// How many fleets fit under a uniform prior, unless that is sampled.
    pub fn fleets(&self, position: &Position) -> Option<u64> {
        let is_counted = self.is_exact && Method::of(position.geometry) != Method::Sample;
        is_counted.then_some(self.weight.round() as u64)
    }

    /// The chance that a ship covers any of these unshot squares, by [`Odds::fine`] odds under a
    /// uniform prior. It too is 0 or 1 only where that is proved.
    pub fn of_any(&self, position: &Position, squares: &[usize]) -> f32 {
        let chances = squares.iter().map(|&square| self.vital[square]);
        let (least, most) = (chances.clone().fold(0.0, f32::max), chances.sum::<f32>());
        if most == 0.0 || least == 1.0 {
            return least;
        }
        let (empty, prior) = (position.after_misses(squares), Prior::uniform(position.geometry));
        weigh(&empty, &prior, SampleSizes::TO_SHOW).map_or(1.0, |missed| {
            // Two sampled totals can disagree, but never by more than the squares' own odds allow.
            ((1.0 - missed.total / self.weight) as f32).clamp(least, most).min(1.0 - DOUBT)
        })
    }

    /// Only ships are sampled, so every square that is covered is vital.
    fn clamp_unproved(&mut self, position: &Position) {
        let full = position.soundings.iter().filter(|it| it.count == it.squares.len());
        let plain = full.fold(position.hits, |plain, sounding| plain | sounding.squares);
        let seem_sure = (position.unshot - plain).iter().filter(|&at| self.cover[at] >= SEEMS_SURE);
        let cannot_miss =
            |&square: &usize| sampling::is_impossible(&position.after(square, Answer::Miss));
        let sure = plain | seem_sure.take(MOST_PROOFS).filter(cannot_miss).collect();
        for (square, chance) in self.cover.iter_mut().enumerate() {
            if sure.contains(square) {
                *chance = 1.0;
            } else if *chance > 0.0 {
                *chance = chance.clamp(DOUBT, 1.0 - DOUBT);
            }
        }
        position.unshot.iter().for_each(|square| self.vital[square] = self.cover[square]);
    }

    fn from_weights(position: &Position, weights: &Weights) -> Self {
        let geometry = position.geometry;
        let (mut cover, mut heads) = (vec![0.0; geometry.area], vec![0.0; geometry.area]);
        for (place, &weight) in geometry.places.iter().zip(&weights.places) {
            if weight > 0.0 {
                place.squares.iter().for_each(|square| cover[square] += weight);
                heads[place.head] += weight;
            }
        }
        let chances = |sums: &[f64]| sums.iter().map(|sum| (sum / weights.total) as f32).collect();
        let noses_only = geometry.setup.announce() == Announce::Noses;
        let mut vital: Vec<f32> = chances(if noses_only { &heads } else { &cover });
        position.shots.iter().for_each(|shot| vital[shot.square] = 0.0);
        Self {
            weight: weights.total,
            is_exact: weights.is_exact,
            places: chances(&weights.places),
            cover: chances(&cover),
            vital,
        }
    }

    /// These odds, less the chance that it is one of the given fleets instead.
    pub fn mixed(&self, position: &Position, fleets: &[Candidate]) -> Self {
        let rest = (1.0 - Candidate::total(fleets)).max(0.0);
        let mut places: Vec<_> =
            self.places.iter().map(|&chance| rest * f64::from(chance)).collect();
        for Candidate { fleet, chance } in fleets {
            fleet.iter().for_each(|&id| places[id] += chance);
        }
        Self::from_weights(position, &Weights { total: 1.0, places, is_exact: false })
    }

    /// With the chance of each place multiplied by a factor.
    pub fn scaled(&self, position: &Position, factor: impl Fn(&Place) -> f32) -> Self {
        let places = position.geometry.places.iter().zip(&self.places);
        let places = places.map(|(place, chance)| f64::from(chance * factor(place))).collect();
        Self::from_weights(position, &Weights { total: 1.0, places, is_exact: false })
    }
}

/// `None` if no fleet fits.
fn weigh(position: &Position, prior: &Prior, sizes: SampleSizes) -> Option<Weights> {
    let is_quick = |lengths| {
        position.soundings.is_empty()
            || counting::is_within(position, prior, lengths, sizes.counted)
    };
    // Only a total that may be shown as a count needs the names told apart.
    let named = |weights: Weights| weights.times(Kind::namings(position));
    let weights = match &Method::of(position.geometry) {
        Method::Count(lengths) if is_quick(lengths) => counting::count(position, prior, lengths),
        Method::List => named(Weights::listed(position, prior, None, usize::MAX)),
        Method::Count(_) => named(sampling::sample(position, prior, sizes)),
        Method::Sample => sampling::sample(position, prior, sizes),
    };
    (weights.total > 0.0).then_some(weights)
}
