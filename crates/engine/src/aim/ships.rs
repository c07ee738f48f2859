//! Look-ahead against ships: what each shot is likely to cost over the rest of the game.
//!
//! The weights here were fitted by regression on games played with some shots chosen at random.

use super::{cheapest::cheapest, sweep::Sweep};
use crate::{odds::Odds, position::Position};

/// A square at least this likely is fired at without further thought.
const SURE: f32 = 0.999;
/// The shots considered: the likeliest squares, down to this share of the best chance.
const CANDIDATES: usize = 16;
const LEAST_SHARE: f32 = 0.5;

/// What a miss in the search for each size costs, smallest first. The smallest ship is usually
/// found last, and the others are often found on the way.
const SEARCH_WEIGHTS: [f32; 3] = [0.5, 0.14, 0.07];
/// What it is worth to hit a new ship, and one already hit.
const FINDING: f32 = 0.5;
const FOLLOWING_UP: f32 = 0.8;
/// What a hit gains, while a ship is wounded, for each nat of doubt over which ship it would be.
const DOUBT: f32 = 0.27;

pub fn aim(position: &Position, odds: &Odds) -> Option<usize> {
    let unshot = position.unshot.iter().map(|square| (-odds.vital[square], square));
    let mut squares = cheapest(CANDIDATES, unshot);
    let best_chance = odds.vital[*squares.first()?];
    squares.retain(|&square| odds.vital[square] >= LEAST_SHARE * best_chance);
    if best_chance >= SURE || squares.len() == 1 {
        return Some(squares[0]);
    }
    let costs = ShotCosts::new(position, odds);
    let costs = squares.into_iter().map(|square| (costs.of(square), square));
    costs.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, square)| square)
}

pub struct ShotCosts<'a> {
    position: &'a Position<'a>,
    odds: &'a Odds,
    /// For the smallest sizes afloat.
    sweeps: Vec<Sweep>,
}

impl<'a> ShotCosts<'a> {
    pub fn new(position: &'a Position, odds: &'a Odds) -> Self {
        let sweeps = sizes(position)
            .filter(|units| position.geometry.size(units[0]) > 1)
            .take(SEARCH_WEIGHTS.len())
            .map(|units| Sweep::new(position, odds, units));
        Self { position, odds, sweeps: sweeps.collect() }
    }

    /// In shots. Only differences between squares mean anything.
    pub fn of(&self, square: usize) -> f32 {
        let searches = self.sweeps.iter().zip(SEARCH_WEIGHTS);
        let search: f32 = searches.map(|(sweep, weight)| weight * sweep.misses_from(square)).sum();
        search - self.gain(square)
    }

    /// What the shot may achieve at once.
    fn gain(&self, square: usize) -> f32 {
        let Self { position, odds, .. } = self;
        let over = sizes(position).flat_map(|units| &position.options[units[0]]);
        let over = over.map(|&id| (position.geometry.places[id].squares, odds.places[id]));
        let over = over.filter(|&(squares, chance)| chance > 0.0 && squares.contains(square));
        let doubt = if position.is_hunting() { 0.0 } else { DOUBT };
        let gains = over.map(|(squares, chance)| {
            let worth = if squares.intersects(position.hits) { FOLLOWING_UP } else { FINDING };
            chance * (worth - doubt * libm::logf(chance / odds.cover[square]))
        });
        gains.sum()
    }
}

/// The units afloat in groups of one size, smallest first.
fn sizes<'a>(position: &'a Position) -> impl Iterator<Item = &'a [usize]> {
    position.afloat.chunk_by(|&a, &b| position.geometry.size(a) == position.geometry.size(b)).rev()
}
