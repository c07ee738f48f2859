//! Odds for fleets too many to count. Each way of estimating them may fail in a crowded sea, and
//! then gives way to the next.

use battleship_core::{Announce, Spacing};

use super::{cover_graph::CoverGraph, dropping, kind::Kind, population, weights::Weights};
use crate::{geometry::Geometry, position::Position, prior::Prior, squares::Squares};

/// How much work is spent on the odds.
#[derive(Clone, Copy)]
pub struct SampleSizes {
    /// The most steps to take in counting fleets that must agree with sonar.
    pub counted: usize,
    /// The most fleets, by the cover graph's reckoning, to list in place of sampling them.
    pub listed: f32,
    /// How many fleets to drop.
    pub dropped: usize,
    /// How many fleets a population has.
    pub population: usize,
    /// How often each of their ships is laid again.
    pub passes: usize,
}

impl SampleSizes {
    pub const TO_AIM: Self =
        Self { counted: 100_000, listed: 3_000.0, dropped: 200, population: 200, passes: 2 };
    pub const TO_SHOW: Self = Self {
        counted: 1_500_000,
        listed: 300_000.0,
        dropped: 2_000,
        population: 4_000,
        passes: 4,
    };
}

/// The size of a second population, for when the first dies out.
const CROWDED_POPULATION: usize = 10_000;
/// The places that listing may try.
const LISTING_BUDGET: usize = 1_000_000;
/// The share of the weight given to a place that no sample used but nothing rules out.
const UNSEEN: f64 = 1e-9;

/// The total is zero only where it is proved that no fleet fits.
pub fn sample(position: &Position, prior: &Prior, sizes: SampleSizes) -> Weights {
    let kinds = &Kind::all(position);
    let graph = &CoverGraph::new(position, kinds, prior);
    if graph.total() == 0.0 && graph.is_complete || !has_room(position) {
        return Weights::none(position.geometry);
    }
    let geometry = position.geometry;
    // Dropping is the quickest, but needs room, and knows nothing of wrecks.
    let may_drop = geometry.setup.spacing() == Spacing::MayTouch
        && geometry.setup.announce() == Announce::Nothing;
    let drop = || dropping::sample(geometry, kinds, graph, prior, sizes.dropped);
    let list = || Weights::listed(position, prior, Some(graph), LISTING_BUDGET);
    // Laying a ship again never moves it from one count to another, so more fleets serve better.
    let (population, passes) = if position.soundings.is_empty() {
        (sizes.population, sizes.passes)
    } else {
        (sizes.population * sizes.passes, 1)
    };
    let grow = |size| population::sample(position, kinds, graph, prior, size, passes);
    let mut found = (graph.total() <= sizes.listed)
        .then(list)
        .filter(|listed| listed.is_exact)
        .or_else(|| may_drop.then(drop)?)
        .or_else(|| grow(population))
        .or_else(|| grow(CROWDED_POPULATION))
        .unwrap_or_else(list);
    if found.is_exact {
        return found;
    }
    // Finding no fleet within the limits is no proof that there is none.
    if found.total == 0.0 {
        found = Weights::of_units_alone(position);
    }
    for &id in position.options.iter().flatten() {
        found.places[id] = found.places[id].max(UNSEEN * found.total);
    }
    found
}

/// Whether the squares that a ship could cover are as many as the fleet needs.
fn has_room(position: &Position) -> bool {
    let Geometry { places, setup, .. } = position.geometry;
    let options = position.options.iter().flatten();
    options.fold(Squares::default(), |all, &id| all | places[id].squares).len()
        >= setup.vital_squares()
}

/// Whether it can be proved, with little work, that no fleet fits.
pub fn is_impossible(position: &Position) -> bool {
    let prior = &Prior::uniform(position.geometry);
    let graph = CoverGraph::new(position, &Kind::all(position), prior);
    let listed = Weights::listed(position, prior, Some(&graph), LISTING_BUDGET / 20);
    listed.is_exact && listed.total == 0.0
}
