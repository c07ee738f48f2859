//! Learns how a player tends to hide.
//!
//! Each tendency is a handful of rival guesses, one of which is "no such habit". A guess gains by
//! having made each remembered fleet likelier than chance did, from the fleets before it alone.
//! Until the others outweigh "no such habit", the tendency changes nothing.

use battleship_core::Spacing;
use rand::{RngExt, SeedableRng};

use super::features;
use crate::{geometry::Geometry, place::PlaceId, prior::Prior, random::Random, squares::Squares};

/// What a game counts for, against the one after it.
const DECAY: f32 = 0.92;
/// The random fleets that show how often units touch by chance.
const CHANCE_FLEETS: usize = 1_000;

/// A guess at the factors for touching, with its odds against there being no habit.
struct ContactGuess {
    side: f32,
    corner: f32,
    odds: f32,
}

const CONTACT_GUESSES: [ContactGuess; 4] = [
    ContactGuess { side: 0.01, corner: 0.01, odds: 0.25 },
    ContactGuess { side: 0.01, corner: 1.0, odds: 0.35 },
    ContactGuess { side: 0.3, corner: 0.6, odds: 0.05 },
    ContactGuess { side: 2.5, corner: 1.5, odds: 0.05 },
];

/// The same for the factor of a favoured or shunned feature of a place.
struct FeatureGuess {
    factor: f32,
    odds: f32,
}

const FLEET_GUESSES: &[FeatureGuess] = &[
    FeatureGuess { factor: 0.1, odds: 0.02 },
    FeatureGuess { factor: 0.35, odds: 0.03 },
    FeatureGuess { factor: 3.0, odds: 0.03 },
    FeatureGuess { factor: 8.0, odds: 0.02 },
    FeatureGuess { factor: 30.0, odds: 0.01 },
];

/// One ship gives little evidence, so only a strong habit can be told from chance.
const SHIP_GUESSES: &[FeatureGuess] =
    &[FeatureGuess { factor: 15.0, odds: 0.002 }, FeatureGuess { factor: 300.0, odds: 0.008 }];

/// `fleets` are oldest first.
pub fn learn(geometry: &Geometry, fleets: &[Vec<PlaceId>]) -> Prior {
    let mut prior = Prior::uniform(geometry);
    if fleets.is_empty() {
        return prior;
    }
    // Each feature is judged on what those before it leave unexplained.
    for feature in features::OF_FLEETS {
        learn_feature(geometry, fleets, &mut prior, FLEET_GUESSES, &|earlier| {
            feature(geometry, earlier)
        });
    }
    for shape in geometry.units.chunk_by(|a, b| a == b).filter(|it| it.len() < geometry.units.len())
    {
        for feature in features::OF_SHIPS {
            learn_feature(geometry, fleets, &mut prior, SHIP_GUESSES, &|earlier| {
                let places = feature(geometry, earlier).into_iter().enumerate();
                places.map(|(id, is_in)| is_in && shape[0].contains(&id)).collect()
            });
        }
    }
    (prior.side, prior.corner) = learn_contact(geometry, fleets).unwrap_or((1.0, 1.0));
    prior
}

/// Keeps each unit's mean weight at one, so that products of weights stay in range.
fn normalise(geometry: &Geometry, weights: &mut [f32]) {
    for ids in &geometry.units {
        let weights = &mut weights[ids.clone()];
        let mean = weights.iter().sum::<f32>() / weights.len() as f32;
        weights.iter_mut().for_each(|weight| *weight /= mean);
    }
}

/// A guess's odds against chance, from how much likelier it made each fleet, oldest first.
fn odds_given(odds: f32, ratios: impl Iterator<Item = f32>) -> f64 {
    let evidence = ratios.fold(0.0, |evidence, ratio| DECAY * evidence + libm::logf(ratio));
    f64::from(odds) * f64::from(libm::expf(evidence.min(60.0)))
}

/// Moves the prior towards or away from one feature of a place, if the fleets give reason to.
fn learn_feature(
    geometry: &Geometry,
    fleets: &[Vec<PlaceId>],
    prior: &mut Prior,
    guesses: &[FeatureGuess],
    feature: &dyn Fn(&[Vec<PlaceId>]) -> Vec<bool>,
) {
    // For each unit of each fleet: whether it had the feature, and the chance of that.
    let observe = |game: usize| -> Vec<(bool, f32)> {
        let is_in = feature(&fleets[..game]);
        let units = geometry.units.iter().zip(&fleets[game]).map(|(ids, &id)| {
            let within: f32 = ids.clone().filter(|&id| is_in[id]).map(|id| prior.places[id]).sum();
            (is_in[id], within / ids.len() as f32)
        });
        units.collect()
    };
    let seen: Vec<_> = (0..fleets.len()).map(observe).collect();
    let (mut total, mut logs) = (0.0, 0.0);
    for &FeatureGuess { factor, odds } in guesses {
        let ratio = |&(is_in, chance): &(bool, f32)| {
            (if is_in { factor } else { 1.0 }) / (1.0 + chance * (factor - 1.0))
        };
        let support = odds_given(odds, seen.iter().map(|units| units.iter().map(ratio).product()));
        total += support;
        logs += support * f64::from(libm::logf(factor));
    }
    if total > 2.0 {
        let factor = libm::expf((logs / (total + 1.0)) as f32);
        let places = prior.places.iter_mut().zip(feature(fleets));
        places.filter(|&(_, is_in)| is_in).for_each(|(weight, _)| *weight *= factor);
        normalise(geometry, &mut prior.places);
    }
}

fn learn_contact(geometry: &Geometry, fleets: &[Vec<PlaceId>]) -> Option<(f32, f32)> {
    let by_chance = chance_fleets(geometry)?;
    // The weights of a fleet with no contact, and of one with a single contact, over all guesses.
    let (mut total, mut apart, mut by_side, mut by_corner) = (0.0, 1.0, 1.0, 1.0);
    for ContactGuess { side, corner, odds } in CONTACT_GUESSES {
        let guess = Prior { side, corner, ..Prior::uniform(geometry) };
        let weight = |fleet: &Vec<PlaceId>| guess.weight(geometry, fleet);
        let mean = by_chance.iter().map(weight).sum::<f32>() / CHANCE_FLEETS as f32;
        let support = odds_given(odds, fleets.iter().map(|fleet| weight(fleet) / mean));
        total += support;
        apart += support / f64::from(mean);
        by_side += support * f64::from(side / mean);
        by_corner += support * f64::from(corner / mean);
    }
    (total > 1.0).then_some(((by_side / apart) as f32, (by_corner / apart) as f32))
}

/// `None` where ships may not touch, or are so crowded that they have little choice.
fn chance_fleets(geometry: &Geometry) -> Option<Vec<Vec<PlaceId>>> {
    if geometry.setup.spacing() == Spacing::Apart {
        return None;
    }
    let random = &mut Random::seed_from_u64(0);
    let attempt = |_| {
        let mut taken = Squares::default();
        let places = geometry.units.iter().map(|places| {
            let id = random.random_range(places.clone());
            let is_free = !geometry.places[id].squares.intersects(taken);
            taken |= geometry.places[id].squares;
            is_free.then_some(id)
        });
        places.collect()
    };
    let fleets: Vec<_> = (0..50 * CHANCE_FLEETS).filter_map(attempt).take(CHANCE_FLEETS).collect();
    (fleets.len() == CHANCE_FLEETS).then_some(fleets)
}
