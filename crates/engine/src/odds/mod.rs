//! The chance that a unit lies in each place and covers each square.

mod counting;
mod listing;
mod trio;

use battleship_core::Announce;

pub use listing::list;

use crate::{position::Position, prior::Prior};

/// The weight of the fleets that fit: of all of them, and of those that use each place.
struct Weights {
    total: f64,
    places: Vec<f64>,
}

pub struct Odds {
    /// The weight of the fleets that fit. Under a uniform prior, their number.
    pub weight: f64,
    /// For each square, the chance that a unit covers it.
    pub cover: Vec<f32>,
    /// For each square, the chance that firing there now hits something vital.
    pub vital: Vec<f32>,
}

impl Odds {
    /// `None` if no fleet fits.
    pub fn new(position: &Position, prior: &Prior) -> Option<Self> {
        let weights = match position.chart.mode.announce() {
            Announce::Sinkings => counting::count(position, prior),
            Announce::Noses => listed(position, prior, usize::MAX).0,
            Announce::Nothing => single_units(position),
        };
        (weights.total > 0.0).then(|| Self::from_weights(position, &weights))
    }

    fn from_weights(position: &Position, weights: &Weights) -> Self {
        let chart = position.chart;
        let (mut cover, mut heads) = (vec![0.0; chart.area], vec![0.0; chart.area]);
        for (place, &weight) in chart.places.iter().zip(&weights.places) {
            if weight > 0.0 {
                place.squares.iter().for_each(|square| cover[square] += weight);
                heads[place.head] += weight;
            }
        }
        let chances = |sums: &[f64]| sums.iter().map(|sum| (sum / weights.total) as f32).collect();
        let noses_only = chart.mode.announce() == Announce::Noses;
        let mut vital: Vec<f32> = chances(if noses_only { &heads } else { &cover });
        position.shots.iter().for_each(|&(square, _)| vital[square] = 0.0);
        Self { weight: weights.total, cover: chances(&cover), vital }
    }

    /// How much the answer at a square would tell, in bits, leaving sinkings aside.
    pub fn information(&self, square: usize) -> f32 {
        let (cover, vital) = (self.cover[square], self.vital[square]);
        let bits = |chance: f32| if chance > 0.0 { -chance * libm::log2f(chance) } else { 0.0 };
        bits(1.0 - cover) + bits(cover - vital) + bits(vital)
    }
}

/// Also says whether the list is complete.
fn listed(position: &Position, prior: &Prior, budget: usize) -> (Weights, bool) {
    let mut weights = Weights { total: 0.0, places: vec![0.0; position.chart.places.len()] };
    let is_complete = list(position, budget, |fleet| {
        let weight = f64::from(prior.weight(position.chart, fleet));
        weights.total += weight;
        fleet.iter().for_each(|&id| weights.places[id] += weight);
    });
    (weights, is_complete)
}

/// A rough estimate that takes each unit alone.
fn single_units(position: &Position) -> Weights {
    let chart = position.chart;
    let mut places = vec![0.0; chart.places.len()];
    for options in &position.options {
        let weight =
            |id: usize| 1.0 + 20.0 * (chart.places[id].squares & position.hits).len() as f64;
        let total: f64 = options.iter().map(|&id| weight(id)).sum();
        options.iter().for_each(|&id| places[id] += weight(id) / total);
    }
    Weights { total: 1.0, places }
}
