use super::listing::list;
use crate::{geometry::Geometry, position::Position, prior::Prior};

/// The weight of the fleets that fit: of all of them, and of those that use each place.
pub struct Weights {
    pub total: f64,
    pub places: Vec<f64>,
}

impl Weights {
    pub fn none(geometry: &Geometry) -> Self {
        Self { total: 0.0, places: vec![0.0; geometry.places.len()] }
    }

    /// Also says whether the list was finished within the budget.
    pub fn listed(position: &Position, prior: &Prior, budget: usize) -> (Self, bool) {
        let mut weights = Self::none(position.geometry);
        let is_complete = list(position, budget, &mut |fleet| {
            let weight = f64::from(prior.weight(position.geometry, fleet));
            weights.total += weight;
            fleet.iter().for_each(|&id| weights.places[id] += weight);
        });
        (weights, is_complete)
    }
}
