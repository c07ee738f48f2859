//! The chance that a unit lies in each place and covers each square.

mod counting;
mod cover_graph;
mod dropping;
mod kind;
mod listing;
mod method;
mod population;
mod sampling;
#[cfg(test)]
mod tests;
mod trio;
mod weights;

use battleship_core::{Announce, Answer};

pub use listing::list;
use method::Method;
use sampling::SampleSizes;
use weights::Weights;

use crate::{
    geometry::Geometry,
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

    pub fn are_sampled(geometry: &Geometry) -> bool {
        Method::of(geometry) == Method::Sample
    }

    /// How many fleets fit under a uniform prior, unless that is sampled.
    pub fn fleets(&self, geometry: &Geometry) -> Option<u64> {
        (!Self::are_sampled(geometry)).then_some(self.weight.round() as u64)
    }

    /// Only ships are sampled, so every square that is covered is vital.
    fn clamp_unproved(&mut self, position: &Position) {
        let seem_sure = position.unshot.iter().filter(|&square| self.cover[square] >= SEEMS_SURE);
        let cannot_miss =
            |&square: &usize| sampling::is_impossible(&position.after(square, Answer::Miss));
        let sure = position.hits | seem_sure.take(MOST_PROOFS).filter(cannot_miss).collect();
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
    let weights = match Method::of(position.geometry) {
        Method::Count(lengths) => counting::count(position, prior, &lengths),
        Method::List => Weights::listed(position, prior, None, usize::MAX),
        Method::Sample => sampling::sample(position, prior, sizes),
    };
    (weights.total > 0.0).then_some(weights)
}
