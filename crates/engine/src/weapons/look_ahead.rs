//! Admiral's choice of weapon: what each use should hit and tell at once, and what it would save
//! in the rest of the search.

use battleship_core::Weapon;

use super::{
    Strike, best,
    values::{self, Effects},
};
use crate::{
    aim::search_plan::SearchPlan,
    odds::{Odds, Sample},
    position::Position,
    prior::Prior,
};

/// For how many uses of each weapon the searches are played out.
const CANDIDATES: usize = 12;

pub struct LookAhead<'a> {
    odds: &'a Odds,
    sample: Sample,
    /// For each square, the chance that a ship of which there is no clue covers it.
    new_ships: Vec<f32>,
    /// For the smallest shapes afloat, each with the misses that it expects now.
    plans: Vec<(SearchPlan, f32)>,
    /// The worth of firing a plain shot instead.
    pub keeping: f32,
}

impl<'a> LookAhead<'a> {
    /// `odds` are those under `prior`. `None` if no fleets can be drawn.
    pub fn new(position: &Position, odds: &'a Odds, prior: &Prior) -> Option<Self> {
        let (mut new_ships, mut unfound) = (vec![0.0; position.geometry.area], 0.0);
        for (place, &chance) in position.geometry.places.iter().zip(&odds.places) {
            if chance > 0.0 && !place.squares.intersects(position.clued) {
                place.squares.iter().for_each(|square| new_ships[square] += chance);
                unfound += chance;
            }
        }
        let plans = SearchPlan::smallest(position, odds).map(|plan| {
            let misses = plan.misses_after(&[]);
            (plan, misses)
        });
        let likeliest = odds.vital.iter().copied().fold(0.0, f32::max);
        Some(Self {
            odds,
            sample: Sample::draw(position, prior)?,
            new_ships,
            plans: plans.collect(),
            keeping: values::of_keeping(likeliest, unfound.min(1.0)),
        })
    }

    /// `None` if the load is better kept for now.
    pub fn choose<'s>(&self, strikes: &'s [Strike]) -> Option<&'s Strike> {
        let candidates = Weapon::ALL.iter().flat_map(|&weapon| self.candidates(weapon, strikes));
        let (worth, strike) = best(candidates, |strike| self.worth(strike))?;
        (worth > self.keeping).then_some(strike)
    }

    /// In turns. Only differences between moves mean anything.
    pub fn worth(&self, strike: &Strike) -> f32 {
        self.effects(strike).worth(strike.weapon)
    }

    /// The uses of a weapon that do most at once.
    fn candidates<'s>(&self, weapon: Weapon, strikes: &'s [Strike]) -> Vec<&'s Strike> {
        let promise = |strike| {
            let (effects, _) = self.at_once(strike);
            (effects.bits + effects.squares, strike)
        };
        let mut uses: Vec<_> =
            strikes.iter().filter(|it| it.weapon == weapon).map(promise).collect();
        uses.sort_by(|a, b| b.0.total_cmp(&a.0));
        uses.into_iter().take(CANDIDATES).map(|(_, strike)| strike).collect()
    }

    fn effects(&self, strike: &Strike) -> Effects {
        let (mut effects, reach) = self.at_once(strike);
        for (saved, (plan, misses)) in effects.searches.iter_mut().zip(&self.plans) {
            *saved = reach * (misses - plan.misses_after(&strike.squares));
        }
        effects
    }

    /// Its effects but for those on the searches, and the share of its squares that it should reach.
    fn at_once(&self, Strike { weapon, squares, .. }: &Strike) -> (Effects, f32) {
        let outcomes = self.sample.outcomes(*weapon, squares);
        let bits = outcomes.iter().filter(|&&it| it > 0.0).map(|&it| -it * libm::log2f(it)).sum();
        let mut effects =
            Effects { spent: 1.0, squares: 0.0, new_squares: 0.0, bits, searches: [0.0; _] };
        let (mut running, mut reached) = (1.0, 0.0);
        for (nth, &square) in squares.iter().enumerate() {
            let cover = self.odds.vital[square];
            let stops = if *weapon == Weapon::Torpedo { outcomes[nth] } else { 0.0 };
            let meets = if *weapon == Weapon::Torpedo { stops } else { cover };
            effects.squares += meets;
            effects.new_squares += meets * self.new_ships[square] / cover.max(f32::MIN_POSITIVE);
            reached += running;
            running -= stops;
        }
        (effects, reached / squares.len().max(1) as f32)
    }
}
