//! Odds from independent samples, for ships that may touch and have room to spare.
//!
//! The [`CoverGraph`] proposes ships to cover the hits, and the rest are dropped in open water. A
//! sample is weighted so that the estimate tends to the exact odds.

use rand::{RngExt, SeedableRng};

use super::{
    cover_graph::{CoverGraph, ShipsLeft},
    kind::Kind,
    weights::Weights,
};
use crate::{
    geometry::Geometry,
    place::PlaceId,
    prior::{Footprint, Prior},
    random::{Random, pick, running_total},
};

/// How many attempts each wanted sample may take, where room is tight.
const ATTEMPTS_PER_SAMPLE: usize = 20;
/// The share of the wanted samples that those drawn must be worth, given how unevenly they weigh.
const LEAST_WORTH: f64 = 0.25;

/// `None` if too many attempts collide.
pub fn sample(
    geometry: &Geometry,
    kinds: &[Kind],
    graph: &CoverGraph,
    prior: &Prior,
    samples: usize,
) -> Option<Weights> {
    Sampler::new(geometry, kinds, graph, prior).run(samples)
}

struct Sampler<'a> {
    geometry: &'a Geometry,
    kinds: &'a [Kind],
    graph: &'a CoverGraph,
    prior: &'a Prior,
    /// For each kind, the running total of the weights of its free places.
    open_water: Vec<Vec<f32>>,
    random: Random,
    /// The fleet being drawn.
    fleet: Vec<PlaceId>,
    laid: Footprint,
    /// Room for the weights of the choices at hand.
    choices: Vec<f32>,
}

impl<'a> Sampler<'a> {
    fn new(
        geometry: &'a Geometry,
        kinds: &'a [Kind],
        graph: &'a CoverGraph,
        prior: &'a Prior,
    ) -> Self {
        let open_water =
            |kind: &Kind| running_total(kind.free.iter().map(|&id| prior.places[id])).collect();
        Self {
            geometry,
            kinds,
            graph,
            prior,
            open_water: kinds.iter().map(open_water).collect(),
            // A fixed seed makes the odds depend on the position alone.
            random: Random::seed_from_u64(1986),
            fleet: Vec::new(),
            laid: Footprint::default(),
            choices: Vec::new(),
        }
    }

    fn run(mut self, samples: usize) -> Option<Weights> {
        let mut found = Weights { is_exact: false, ..Weights::none(self.geometry) };
        let (mut attempts, mut drawn, mut squares) = (0, 0, 0.0);
        while drawn < samples && attempts < samples * ATTEMPTS_PER_SAMPLE {
            attempts += 1;
            if let Some(weight) = self.attempt(&mut found) {
                drawn += 1;
                squares += weight * weight;
            }
        }
        if found.total * found.total <= LEAST_WORTH * samples as f64 * squares {
            return None;
        }
        Some(found.times(f64::from(self.graph.total()) / attempts as f64))
    }

    /// Draws one fleet and adds it to `found`, unless its ships collide. Returns its weight.
    fn attempt(&mut self, found: &mut Weights) -> Option<f64> {
        self.fleet.clear();
        self.laid = Footprint::default();
        let (ships_left, covering) = self.cover_hits()?;
        let over_hits = self.fleet.len();
        let weight = f64::from(covering * self.lay_the_rest(ships_left)?);
        found.total += weight;
        self.fleet[..over_hits].iter().for_each(|&id| found.places[id] += weight);
        let mut first = over_hits;
        for kind in 0..self.kinds.len() {
            let count = self.graph.left(ships_left, kind);
            if count > 0 {
                self.spread(kind, first, weight * count as f64, found);
            }
            first += count;
        }
        Some(weight)
    }

    /// Returns the ships left over, and the weight that makes up for steering round overlaps.
    fn cover_hits(&mut self) -> Option<(ShipsLeft, f32)> {
        let graph = self.graph;
        let (mut node, mut ships_left, mut weight) = (graph.root, graph.whole_fleet(), 1.0);
        while node != CoverGraph::COVERED {
            let steps = graph.steps(node);
            self.choices.clear();
            self.choices.extend(running_total(steps.iter().map(|step| {
                let rest = graph
                    .take(ships_left, step.kind)
                    .map_or(0.0, |left| graph.weight(step.next, left));
                let contact =
                    self.prior.contact(&self.laid, self.geometry.places[step.place].squares);
                self.prior.places[step.place] * contact * rest
            })));
            let step = steps[pick(&self.choices, &mut self.random)?];
            weight *= self.choices.last()? / graph.weight(node, ships_left);
            (node, ships_left) = (step.next, graph.take(ships_left, step.kind)?);
            self.lay(step.place);
        }
        Some((ships_left, weight))
    }

    /// Drops the ships in open water, and returns the weight of how they touch.
    fn lay_the_rest(&mut self, ships_left: ShipsLeft) -> Option<f32> {
        let mut weight = 1.0;
        for (kind, Kind { free, .. }) in self.kinds.iter().enumerate() {
            for _ in 0..self.graph.left(ships_left, kind) {
                let id = free[pick(&self.open_water[kind], &mut self.random)?];
                let contact = self.prior.contact(&self.laid, self.geometry.places[id].squares);
                // Giving up on most unlikely fleets saves the work of adding them in.
                if contact <= self.random.random() {
                    return None;
                }
                weight *= contact.max(1.0);
                self.lay(id);
            }
        }
        Some(weight)
    }

    fn lay(&mut self, id: PlaceId) {
        self.fleet.push(id);
        self.laid = self.laid.with(&self.geometry.places[id]);
    }

    /// Shares a weight among all the places that one ship could take while the others stay put,
    /// which is far less noisy than giving it to the place that was drawn.
    fn spread(&mut self, kind: usize, ship: usize, weight: f64, found: &mut Weights) {
        let drawn = self.fleet.remove(ship);
        let others = Footprint::of(self.geometry, &self.fleet);
        self.fleet.insert(ship, drawn);
        let free = &self.kinds[kind].free;
        self.choices.clear();
        self.choices.extend(free.iter().map(|&id| {
            self.prior.places[id] * self.prior.contact(&others, self.geometry.places[id].squares)
        }));
        let share = weight / f64::from(self.choices.iter().sum::<f32>());
        for (&id, &choice) in free.iter().zip(&self.choices) {
            found.places[id] += share * f64::from(choice);
        }
    }
}
