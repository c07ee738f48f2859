use super::{cover_graph::CoverGraph, listing::list};
use crate::{geometry::Geometry, place::PlaceId, position::Position, prior::Prior};

/// The weight of the fleets that fit: of all of them, and of those that use each place.
pub struct Weights {
    pub total: f64,
    pub places: Vec<f64>,
    /// Whether every fleet is in them.
    pub is_exact: bool,
}

impl Weights {
    pub fn none(geometry: &Geometry) -> Self {
        Self { total: 0.0, places: vec![0.0; geometry.places.len()], is_exact: true }
    }

    pub fn times(mut self, factor: f64) -> Self {
        self.total *= factor;
        self.places.iter_mut().for_each(|weight| *weight *= factor);
        self
    }

    /// Exact if the list is finished before `budget` places have been tried.
    pub fn listed(
        position: &Position,
        prior: &Prior,
        graph: Option<&CoverGraph>,
        budget: usize,
    ) -> Self {
        let (mut weights, is_uniform) = (Self::none(position.geometry), prior.is_uniform());
        let is_exact = list(position, graph, budget, &mut |fleet| {
            let weight =
                if is_uniform { 1.0 } else { prior.weight(position.geometry, fleet).into() };
            weights.total += weight;
            fleet.iter().for_each(|&id| weights.places[id] += weight);
        });
        Self { is_exact, ..weights }
    }

    /// A guess for when no whole fleet can be found, as if no unit were in another's way.
    pub fn of_units_alone(position: &Position) -> Self {
        let mut weights = Self { total: 1.0, is_exact: false, ..Self::none(position.geometry) };
        let weight = |id: PlaceId| position.heat(id, position.hits) as f64;
        for options in &position.options {
            let total: f64 = options.iter().map(|&id| weight(id)).sum();
            options.iter().for_each(|&id| weights.places[id] += weight(id) / total);
        }
        weights
    }
}
