//! Learns how a player tends to hide.
//!
//! Each leaning is a handful of rival guesses, one of which is "no such habit". A guess gains by
//! having made each remembered fleet likelier than chance did, from the fleets before it alone.
//! Until the others outweigh "no such habit", the leaning changes nothing.

use battleship_core::Spacing;
use rand::{RngExt, SeedableRng};

use crate::{
    geometry::{Geometry, Place, PlaceId},
    prior::Prior,
    random::Random,
    squares::Squares,
};

/// What a game counts for, against the one after it.
const FADE: f32 = 0.92;
/// Guesses at the factors for touching by a side and by a corner, each with its odds against
/// there being no habit.
const CONTACTS: [((f32, f32), f32); 4] =
    [((0.01, 0.01), 0.25), ((0.01, 1.0), 0.35), ((0.3, 0.6), 0.05), ((2.5, 1.5), 0.05)];
/// The same for the factor of a favoured or shunned sort of place.
const TILTS: [(f32, f32); 5] = [(0.1, 0.02), (0.35, 0.03), (3.0, 0.03), (8.0, 0.02), (30.0, 0.01)];
/// The random fleets that show how often units touch by chance.
const CHANCE_FLEETS: usize = 1_000;

/// Sorts every place of the geometry into two, given the earlier fleets.
type Sort = fn(&Geometry, &[Vec<PlaceId>]) -> Vec<bool>;
const SORTS: [Sort; 7] =
    [on_an_edge, along_an_edge, across, on_the_left, at_the_top, used_before, in_usual_water];

/// `fleets` are oldest first.
pub fn learn(geometry: &Geometry, fleets: &[Vec<PlaceId>]) -> Prior {
    let mut prior = Prior::uniform(geometry);
    if fleets.is_empty() {
        return prior;
    }
    // Each sort is judged on what those before it leave unexplained.
    for sort in SORTS {
        if let Some(tilt) = learn_tilt(geometry, fleets, &prior, sort) {
            let sorted = prior.places.iter_mut().zip(sort(geometry, fleets));
            sorted.filter(|&(_, is_in)| is_in).for_each(|(weight, _)| *weight *= tilt);
            level(geometry, &mut prior.places);
        }
    }
    (prior.side, prior.corner) = learn_contact(geometry, fleets).unwrap_or((1.0, 1.0));
    prior
}

/// Keeps each unit's mean weight at one, so that products of weights stay in range.
fn level(geometry: &Geometry, weights: &mut [f32]) {
    for ids in &geometry.units {
        let weights = &mut weights[ids.clone()];
        let mean = weights.iter().sum::<f32>() / weights.len() as f32;
        weights.iter_mut().for_each(|weight| *weight /= mean);
    }
}

/// A guess's odds against chance, from how much likelier it made each fleet, oldest first.
fn credit(odds: f32, ratios: impl Iterator<Item = f32>) -> f64 {
    let evidence = ratios.fold(0.0, |evidence, ratio| FADE * evidence + libm::logf(ratio));
    f64::from(odds) * f64::from(libm::expf(evidence.min(60.0)))
}

fn learn_tilt(
    geometry: &Geometry,
    fleets: &[Vec<PlaceId>],
    prior: &Prior,
    sort: Sort,
) -> Option<f32> {
    // For each unit of each fleet: whether it was of the sort, and the chance of that.
    let observe = |game: usize| -> Vec<(bool, f32)> {
        let is_in = sort(geometry, &fleets[..game]);
        let units = geometry.units.iter().zip(&fleets[game]).map(|(ids, &id)| {
            let within: f32 = ids.clone().filter(|&id| is_in[id]).map(|id| prior.places[id]).sum();
            (is_in[id], within / ids.len() as f32)
        });
        units.collect()
    };
    let seen: Vec<_> = (0..fleets.len()).map(observe).collect();
    let credits = TILTS.map(|(tilt, odds)| {
        let ratio = |&(is_in, chance): &(bool, f32)| {
            (if is_in { tilt } else { 1.0 }) / (1.0 + chance * (tilt - 1.0))
        };
        credit(odds, seen.iter().map(|units| units.iter().map(ratio).product()))
    });
    let total: f64 = credits.iter().sum();
    let logs =
        TILTS.iter().zip(credits).map(|(&(tilt, _), credit)| credit * f64::from(libm::logf(tilt)));
    (total > 2.0).then(|| libm::expf((logs.sum::<f64>() / (total + 1.0)) as f32))
}

fn learn_contact(geometry: &Geometry, fleets: &[Vec<PlaceId>]) -> Option<(f32, f32)> {
    let by_chance = chance_fleets(geometry)?;
    // The weights of a fleet with no contact, and of one with a single contact, over all guesses.
    let (mut total, mut apart, mut by_side, mut by_corner) = (0.0, 1.0, 1.0, 1.0);
    for ((side, corner), odds) in CONTACTS {
        let guess = Prior { side, corner, ..Prior::uniform(geometry) };
        let weight = |fleet: &Vec<PlaceId>| guess.weight(geometry, fleet);
        let mean = by_chance.iter().map(weight).sum::<f32>() / CHANCE_FLEETS as f32;
        let credit = credit(odds, fleets.iter().map(|fleet| weight(fleet) / mean));
        total += credit;
        apart += credit / f64::from(mean);
        by_side += credit * f64::from(side / mean);
        by_corner += credit * f64::from(corner / mean);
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

fn on_an_edge(geometry: &Geometry, _: &[Vec<PlaceId>]) -> Vec<bool> {
    let rim = (0..geometry.area).filter(|&square| is_on_rim(geometry, square)).collect();
    geometry.places.iter().map(|place| place.squares.intersects(rim)).collect()
}

fn along_an_edge(geometry: &Geometry, _: &[Vec<PlaceId>]) -> Vec<bool> {
    mostly(geometry, |square| is_on_rim(geometry, square))
}

fn across(geometry: &Geometry, _: &[Vec<PlaceId>]) -> Vec<bool> {
    geometry.places.iter().map(Place::is_across).collect()
}

fn on_the_left(geometry: &Geometry, _: &[Vec<PlaceId>]) -> Vec<bool> {
    mostly(geometry, |square| square % geometry.width < geometry.width / 2)
}

fn at_the_top(geometry: &Geometry, _: &[Vec<PlaceId>]) -> Vec<bool> {
    mostly(geometry, |square| square < geometry.area / 2)
}

fn used_before(geometry: &Geometry, earlier: &[Vec<PlaceId>]) -> Vec<bool> {
    let mut used = vec![false; geometry.places.len()];
    earlier.iter().flatten().for_each(|&id| used[id] = true);
    used
}

/// Mostly on squares that earlier fleets covered more often than the average square.
fn in_usual_water(geometry: &Geometry, earlier: &[Vec<PlaceId>]) -> Vec<bool> {
    let mut visits = vec![0; geometry.area];
    let covered = earlier.iter().flatten().flat_map(|&id| geometry.places[id].squares.iter());
    covered.for_each(|square| visits[square] += 1);
    let total: usize = visits.iter().sum();
    mostly(geometry, |square| visits[square] * geometry.area > total)
}

fn is_on_rim(geometry: &Geometry, square: usize) -> bool {
    geometry.setup.grid().neighbours(geometry.square(square)).count() < 4
}

fn mostly(geometry: &Geometry, is_in: impl Fn(usize) -> bool) -> Vec<bool> {
    let region = (0..geometry.area).filter(|&square| is_in(square)).collect();
    let places = geometry.places.iter();
    places.map(|place| 2 * (place.squares & region).len() > place.squares.len()).collect()
}
