//! The chance that a unit lies in each place and covers each square.

mod counting;
mod kind;
mod lattice;
mod listing;
mod method;
mod sampling;
mod trio;
mod weights;

use battleship_core::Announce;

pub use listing::list;
use method::Method;
use weights::Weights;

use crate::{
    geometry::{Geometry, PlaceId},
    position::Position,
    prior::Prior,
};

const SAMPLES_TO_AIM: usize = 200;
const SAMPLES_TO_SHOW: usize = 2_000;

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
        Self::with_samples(position, prior, SAMPLES_TO_AIM)
    }

    /// Good enough to show as percentages. The same as [`Odds::new`] unless they are sampled.
    pub fn fine(position: &Position, prior: &Prior) -> Option<Self> {
        Self::with_samples(position, prior, SAMPLES_TO_SHOW)
    }

    pub fn are_sampled(geometry: &Geometry) -> bool {
        Method::of(geometry) == Method::Sample
    }

    fn with_samples(position: &Position, prior: &Prior, samples: usize) -> Option<Self> {
        let weights = match Method::of(position.geometry) {
            Method::Count => counting::count(position, prior),
            Method::List => Weights::listed(position, prior, usize::MAX).0,
            Method::Sample => sampling::sample(position, prior, samples),
        };
        (weights.total > 0.0).then(|| Self::from_weights(position, &weights))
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
    pub fn mixed(&self, position: &Position, fleets: &[(&[PlaceId], f64)]) -> Self {
        let rest = (1.0 - fleets.iter().map(|(_, chance)| chance).sum::<f64>()).max(0.0);
        let mut places: Vec<_> =
            self.places.iter().map(|&chance| rest * f64::from(chance)).collect();
        for &(fleet, chance) in fleets {
            fleet.iter().for_each(|&id| places[id] += chance);
        }
        Self::from_weights(position, &Weights { total: 1.0, places })
    }
}

#[cfg(test)]
mod tests {
    use battleship_core::{Answer, Mode};

    use super::*;
    use crate::position::Fired;

    /// A position with every square outside the top left `columns` by `rows` already missed.
    fn small_sea<'a>(
        geometry: &'a Geometry,
        (columns, rows): (usize, usize),
        inside: &[(usize, usize, Answer)],
    ) -> Position<'a> {
        let outside = (0..geometry.area)
            .filter(|at| at % geometry.width >= columns || at / geometry.width >= rows);
        let inside =
            inside.iter().map(|&(column, row, answer)| (row * geometry.width + column, answer));
        Position::new(
            geometry,
            outside
                .map(|at| (at, Answer::Miss))
                .chain(inside)
                .map(|(square, answer)| Fired { square, answer })
                .collect(),
        )
    }

    fn uneven(geometry: &Geometry) -> Prior {
        let places = (0..geometry.places.len()).map(|id| 0.5 + (id % 7) as f32 / 4.0).collect();
        Prior { places, ..Prior::uniform(geometry) }
    }

    /// The most that the odds of any square differ from those found by listing every fleet.
    fn error(position: &Position, prior: &Prior, weights: &Weights) -> f32 {
        let (exact, is_complete) = Weights::listed(position, prior, usize::MAX);
        assert!(is_complete && exact.total > 10_000.0, "only {} fleets", exact.total);
        let [exact, found] =
            [&exact, weights].map(|weights| Odds::from_weights(position, weights).cover);
        exact.iter().zip(found).map(|(exact, found)| (exact - found).abs()).fold(0.0, f32::max)
    }

    #[test]
    fn counting_weighs_places_as_listing_does() {
        for inside in [&[][..], &[(2, 2, Answer::Hit)], &[(1, 1, Answer::Hit), (4, 3, Answer::Hit)]]
        {
            let geometry = Geometry::new(Mode::Classic.setup());
            let position = small_sea(&geometry, (6, 5), inside);
            let prior = uneven(position.geometry);
            assert!(error(&position, &prior, &counting::count(&position, &prior)) < 1e-5);
        }
    }

    #[test]
    fn sampling_tends_to_the_exact_odds_on_a_small_grid() {
        let across = |column: usize, row, length| {
            (column..column + length).map(move |column| (column, row, Answer::Hit))
        };
        let runs = [(0, 0, 5), (3, 2, 5), (0, 4, 4), (4, 6, 4), (1, 2, 1), (6, 4, 1), (1, 6, 2)];
        let hits: Vec<_> = runs
            .into_iter()
            .flat_map(|(column, row, length)| across(column, row, length))
            .collect();
        let geometry = Geometry::new(Mode::Retro.setup());
        let position = small_sea(&geometry, (8, 7), &hits);
        for prior in [Prior::uniform(position.geometry), uneven(position.geometry)] {
            let error =
                |samples| error(&position, &prior, &sampling::sample(&position, &prior, samples));
            assert!(error(SAMPLES_TO_SHOW) < 0.05, "{}", error(SAMPLES_TO_SHOW));
            assert!(error(100_000) < 0.008, "{}", error(100_000));
        }
    }
}
