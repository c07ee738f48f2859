//! Look-ahead against ships: what each shot is likely to cost over the rest of the game.

use battleship_core::Spacing;

use super::{
    new_ships::NewShips,
    search_plan::SearchPlan,
    shot_values::{PlaceValue, ShotValues},
};
use crate::{odds::Odds, position::Position};

/// A square at least this likely is fired at without further thought.
const SURE: f32 = 0.999;
/// The shots considered: the likeliest squares, down to this share of the best chance.
const CANDIDATES: usize = 16;
const LEAST_SHARE: f32 = 0.5;
/// Where ships lie apart a ring may make up for a poor chance, so the candidates are the squares
/// of most gain, down to this share.
const LEAST_SHARE_APART: f32 = 0.05;
/// With fewer new ships than this to expect, keeping water whole for them matters less and less.
const FEW_NEW_SHIPS: f32 = 0.3;

pub fn aim(position: &Position, odds: &Odds) -> Option<usize> {
    let mut squares = candidates(position.unshot.iter(), &odds.vital);
    let best_chance = odds.vital[*squares.first()?];
    squares.retain(|&square| odds.vital[square] >= LEAST_SHARE * best_chance);
    if best_chance >= SURE || squares.len() == 1 {
        return Some(squares[0]);
    }
    let costs = ShotCosts::new(position, odds);
    if position.geometry.setup.spacing() == Spacing::Apart {
        let least = LEAST_SHARE_APART * best_chance;
        let possible = position.unshot.iter().filter(|&square| odds.vital[square] >= least);
        squares = candidates(possible, &costs.gains);
    }
    let costs = squares.into_iter().map(|square| (costs.of(square), square));
    costs.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, square)| square)
}

/// The squares of most value, best first. Equals stay in the order given.
fn candidates(squares: impl Iterator<Item = usize>, values: &[f32]) -> Vec<usize> {
    let mut squares: Vec<_> = squares.collect();
    squares.sort_by(|&a, &b| values[b].total_cmp(&values[a]));
    squares.truncate(CANDIDATES);
    squares
}

pub struct ShotCosts {
    /// For the smallest shapes afloat, each with what one of its misses costs.
    plans: Vec<(SearchPlan, f32)>,
    /// For each square, what a shot there may achieve at once.
    gains: Vec<f32>,
}

impl ShotCosts {
    pub fn new(position: &Position, odds: &Odds) -> Self {
        let values = ShotValues::of(position);
        Self {
            plans: SearchPlan::smallest(position, odds).zip(values.searches).collect(),
            gains: gains(position, odds, values),
        }
    }

    /// In shots. Only differences between squares mean anything.
    pub fn of(&self, square: usize) -> f32 {
        let searches = self.plans.iter().map(|(plan, cost)| cost * plan.misses_from(square));
        searches.sum::<f32>() - self.gains[square]
    }
}

fn gains(position: &Position, odds: &Odds, values: &ShotValues) -> Vec<f32> {
    let mut gains = vec![0.0; position.geometry.area];
    let is_hunting = position.is_hunting();
    let options = position.shapes_afloat().flat_map(|units| position.options_of(units));
    for id in options.filter(|&id| odds.places[id] > 0.0) {
        let (place, chance) = (&position.geometry.places[id], odds.places[id]);
        let ring = (place.claim - place.squares) & position.unshot;
        let PlaceValue { hit, clearing, waste } = if place.squares.intersects(position.hits) {
            values.wounded
        } else if place.squares.intersects(position.clued) {
            values.sounded
        } else if place.squares.len() == 1 {
            values.boat
        } else {
            values.unfound
        };
        let worth = hit + clearing * ring.len() as f32;
        for square in (place.squares & position.unshot).iter() {
            let surprise = if is_hunting { 0.0 } else { -libm::logf(chance / odds.cover[square]) };
            gains[square] += chance * (worth + values.doubt * surprise);
        }
        ring.iter().for_each(|square| gains[square] -= chance * waste);
    }
    if values.spoiling > 0.0 {
        for (gain, richness) in gains.iter_mut().zip(richness(position, odds)) {
            *gain -= values.spoiling * richness;
        }
    }
    gains
}

/// For each square, how many squares of one new ship should lie in the block round it.
fn richness(position: &Position, odds: &Odds) -> impl Iterator<Item = f32> {
    let (grid, ships) = (position.geometry.setup.grid(), NewShips::of(position, odds));
    grid.squares().map(move |centre| {
        let squares: f32 = grid.block(centre).map(|at| ships.cover[grid.index(at)]).sum();
        squares / ships.count.max(FEW_NEW_SHIPS)
    })
}
