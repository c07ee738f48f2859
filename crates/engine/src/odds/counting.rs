//! Exact odds for a few ships on 10×10. Ships are laid one by one until every hit is covered,
//! every sonar count is made up and at most three are left, and a [`Trio`] counts the rest.

use std::array;

use super::{
    trio::{AREA, ByPlace, Length, NOWHERE, STEPS, Ship, Trio},
    weights::Weights,
};
use crate::{
    geometry::{Geometry, Symmetry},
    place::{Place, PlaceId},
    position::Position,
    prior::{Footprint, Prior},
};

/// `lengths` has one for each unit.
pub fn count(position: &Position, prior: &Prior, lengths: &[Length]) -> Weights {
    let mut counter = Counter::new(position, prior, lengths);
    let all = (1 << position.options.len()) - 1;
    let symmetries: Vec<_> = position.symmetries().collect();
    if position.hits.is_empty() && prior.is_uniform() && symmetries.len() > 1 {
        return counter.count_symmetric(all, &symmetries);
    }
    let total = counter.lay(all, 0, 1.0);
    counter.finish(total)
}

/// Whether counting takes no more than `budget` steps, of about the time that laying a ship takes.
pub fn is_within(position: &Position, prior: &Prior, lengths: &[Length], budget: usize) -> bool {
    let mut counter = Counter { rehearsal: Some(budget), ..Counter::new(position, prior, lengths) };
    counter.lay((1 << position.options.len()) - 1, 0, 1.0);
    counter.rehearsal != Some(0)
}

/// The steps that a [`Trio`] takes for each number of ships.
const TRIO_STEPS: [usize; 4] = [0, 10, 40, 100];

/// A set of units, one bit each.
type Units = u32;

fn members(units: Units) -> impl Iterator<Item = usize> {
    (0..Units::BITS - units.leading_zeros())
        .filter(move |unit| units >> unit & 1 == 1)
        .map(|unit| unit as usize)
}

fn way(place: &Place) -> usize {
    usize::from(!place.is_across())
}

struct Counter<'a> {
    position: &'a Position<'a>,
    geometry: &'a Geometry,
    prior: &'a Prior,
    lengths: &'a [Length],
    hits: u128,
    /// The squares and the count of each sounding.
    soundings: Vec<(u128, u32)>,
    /// The steps left, if it is only measuring the work.
    rehearsal: Option<usize>,
    sunk: Units,
    /// The units that are interchangeable with the one before them.
    twins: Units,
    /// For each unit and square, the options that cover it.
    covering: Vec<[Vec<(PlaceId, u128)>; AREA]>,
    /// Each unit's options, in the form that `trio` takes.
    open: Vec<ByPlace>,
    laid: Footprint,
    trio: Trio,
    /// The weight found so far for places laid one by one, and for those left to `trio`.
    enumerated: Vec<f64>,
    counted: Vec<[[f64; AREA]; 2]>,
}

impl<'a> Counter<'a> {
    fn new(position: &'a Position, prior: &'a Prior, lengths: &'a [Length]) -> Self {
        let (geometry, options) = (position.geometry, &position.options);
        let mut covering = vec![array::from_fn(|_| Vec::new()); options.len()];
        let mut open = vec![NOWHERE; options.len()];
        let (mut sunk, mut twins) = (0, 0);
        for (unit, ids) in options.iter().enumerate() {
            sunk |= Units::from(!position.afloat.contains(&unit)) << unit;
            twins |= Units::from(unit > 0 && *ids == options[unit - 1]) << unit;
            for &id in ids {
                let place = &geometry.places[id];
                open[unit][way(place)][place.head] = prior.places[id];
                for square in (place.squares & position.clued).iter() {
                    covering[unit][square].push((id, place.squares.narrow()));
                }
            }
        }
        let soundings = position.soundings.iter();
        Self {
            position,
            geometry,
            prior,
            lengths,
            hits: position.hits.narrow(),
            soundings: soundings.map(|it| (it.squares.narrow(), it.count as u32)).collect(),
            rehearsal: None,
            sunk,
            twins,
            covering,
            open,
            laid: Footprint::default(),
            trio: Trio::EMPTY,
            enumerated: vec![0.0; geometry.places.len()],
            counted: vec![[[0.0; AREA]; 2]; options.len()],
        }
    }

    /// The weight of every way to lay the units `left` clear of `taken`, times `weight`.
    fn lay(&mut self, left: Units, taken: u128, weight: f64) -> f64 {
        let Some((taken, undecided)) = self.sound(taken).filter(|_| self.spend(1)) else {
            return 0.0;
        };
        let uncovered = self.hits & !taken;
        if left == 0 {
            return if uncovered | undecided == 0 { weight } else { 0.0 };
        }
        if left & self.sunk != 0 {
            self.lay_anywhere((left & self.sunk).trailing_zeros() as usize, left, taken, weight)
        } else if uncovered != 0 {
            self.cover(uncovered.trailing_zeros() as usize, left, taken, weight)
        } else if undecided != 0 {
            let square = undecided.trailing_zeros() as usize;
            self.cover(square, left, taken, weight) + self.lay(left, taken | 1 << square, weight)
        } else if left.count_ones() as usize > self.trio.ships.len() {
            self.lay_anywhere(left.trailing_zeros() as usize, left, taken, weight)
        } else if self.rehearsal.is_some() {
            self.spend(TRIO_STEPS[left.count_ones() as usize]);
            0.0
        } else {
            self.count_last(left, taken, weight)
        }
    }

    /// Adds to `taken` the rest of each sounding that has its count, and gives the open squares of
    /// one that has not. `None` if a count is exceeded or out of reach.
    fn sound(&self, mut taken: u128) -> Option<(u128, u128)> {
        let lacks = |&(squares, count): &(u128, u32)| {
            count.checked_sub((squares & self.laid.squares.narrow()).count_ones())
        };
        for sounding in &self.soundings {
            taken |= if lacks(sounding)? == 0 { sounding.0 } else { 0 };
        }
        let mut undecided = 0;
        for sounding in &self.soundings {
            let open = sounding.0 & !taken;
            if lacks(sounding)? > open.count_ones() {
                return None;
            } else if open != 0 {
                undecided = open;
            }
        }
        Some((taken, undecided))
    }

    /// Whether to go on.
    fn spend(&mut self, steps: usize) -> bool {
        self.rehearsal = self.rehearsal.map(|left| left.saturating_sub(steps));
        self.rehearsal != Some(0)
    }

    fn lay_anywhere(&mut self, unit: usize, left: Units, taken: u128, weight: f64) -> f64 {
        let geometry = self.geometry;
        let options = self.position.options[unit].iter();
        options
            .map(|&id| (id, geometry.places[id].squares.narrow()))
            .filter(|(_, squares)| squares & taken == 0)
            .map(|(id, squares)| self.lay_at(id, left & !(1 << unit), taken | squares, weight))
            .sum()
    }

    fn cover(&mut self, square: usize, left: Units, taken: u128, weight: f64) -> f64 {
        // Of two twins only the first is tried, and it counts for both.
        let seconds = self.twins & left & left << 1;
        let mut total = 0.0;
        for unit in members(left & !seconds) {
            let weight = if seconds >> unit & 2 == 0 { weight } else { 2.0 * weight };
            for option in 0..self.covering[unit][square].len() {
                let (id, squares) = self.covering[unit][square][option];
                if squares & taken == 0 {
                    total += self.lay_at(id, left & !(1 << unit), taken | squares, weight);
                }
            }
        }
        total
    }

    fn lay_at(&mut self, id: PlaceId, left: Units, taken: u128, weight: f64) -> f64 {
        let (place, before) = (&self.geometry.places[id], self.laid);
        let factor = self.prior.places[id] * self.prior.contact(&before, place.squares);
        self.laid = before.with(place);
        let total = self.lay(left, taken, weight * f64::from(factor));
        self.laid = before;
        self.enumerated[id] += total;
        total
    }

    /// The last ships are weighed for touching those laid before, but not each other.
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    fn count_last(&mut self, left: Units, taken: u128, weight: f64) -> f64 {
        for (ship, unit) in self.trio.ships.iter_mut().zip(members(left)) {
            ship.length = self.lengths[unit];
            ship.weights = self.open[unit];
            scale(ship, heads_over(ship.length, taken), 0.0);
            if self.prior.weighs_contact() {
                let beside = heads_over(ship.length, self.laid.sides.narrow());
                let cornering = heads_over(ship.length, self.laid.corners.narrow());
                scale(ship, beside, self.prior.side);
                scale(ship, [0, 1].map(|way| cornering[way] & !beside[way]), self.prior.corner);
            }
        }
        let total = self.trio.count(left.count_ones() as usize);
        for (ship, unit) in self.trio.ships.iter().zip(members(left)) {
            let sums = self.counted[unit].as_flattened_mut();
            for (sum, &found) in sums.iter_mut().zip(ship.weights.as_flattened()) {
                *sum += weight * f64::from(found);
            }
        }
        weight * f64::from(total)
    }

    /// Lays the first ship in just one of each set of mirror-image places, then adds the mirror
    /// images of what was found.
    fn count_symmetric(mut self, all: Units, symmetries: &[&Symmetry]) -> Weights {
        let geometry = self.geometry;
        let images = |id: PlaceId| {
            let squares = geometry.places[id].squares;
            symmetries.iter().map(move |turn| squares.turned(turn))
        };
        let mut total = 0.0;
        for &id in &self.position.options[0] {
            let squares = geometry.places[id].squares;
            if images(id).all(|image| image >= squares) {
                let repeats = images(id).filter(|&image| image == squares).count();
                total += self.lay_at(id, all & !1, squares.narrow(), 1.0 / repeats as f64);
            }
        }
        let part = self.finish(total);
        let mut by_squares: Vec<_> =
            geometry.places.iter().map(|at| at.squares).zip(part.places).collect();
        by_squares.sort_unstable_by_key(|&(squares, _)| squares);
        let found = |image| by_squares[by_squares.partition_point(|&(other, _)| other < image)].1;
        Weights {
            total: total * symmetries.len() as f64,
            places: (0..geometry.places.len()).map(|id| images(id).map(found).sum()).collect(),
            is_exact: true,
        }
    }

    fn finish(self, total: f64) -> Weights {
        let mut places = self.enumerated;
        for (ids, counted) in self.position.options.iter().zip(&self.counted) {
            for &id in ids {
                let place = &self.geometry.places[id];
                places[id] += counted[way(place)][place.head];
            }
        }
        Weights { total, places, is_exact: true }
    }
}

/// The heads from which a ship of that length would cover one of the squares, across and down.
/// Heads from which it would leave the grid may be included; they have no weight anyway.
fn heads_over(length: Length, squares: u128) -> [u128; 2] {
    STEPS.map(|step| (1..length as usize).fold(squares, |heads, _| heads | heads >> step))
}

fn scale(ship: &mut Ship, heads: [u128; 2], factor: f32) {
    for (weights, heads) in ship.weights.iter_mut().zip(heads) {
        for (word, weights) in weights.chunks_mut(64).enumerate() {
            let mut heads = (heads >> (64 * word)) as u64;
            while heads != 0 {
                weights[heads.trailing_zeros() as usize] *= factor;
                heads &= heads - 1;
            }
        }
    }
}
