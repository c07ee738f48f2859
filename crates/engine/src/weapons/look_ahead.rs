//! Admiral's choice of weapon: what each use should hit and tell at once, and what it would save
//! in the rest of the search.

use battleship_core::Weapon;

use super::{SURE_SHOT, Strike, best_by, values::Effects};
use crate::{
    aim::{new_ships::NewShips, search_plan::SearchPlan},
    odds::{Odds, Sample},
    position::Position,
    prior::Prior,
};

/// For how many uses of each weapon the searches are played out.
const CANDIDATES: usize = 12;

pub struct LookAhead<'a> {
    odds: &'a Odds,
    sample: Sample,
    new_ships: NewShips,
    /// For the smallest shapes afloat, each with the misses that it expects now.
    plans: Vec<(SearchPlan, f32)>,
}

impl<'a> LookAhead<'a> {
    /// `odds` are those under `prior`. `None` if no fleets can be drawn.
    pub fn new(position: &Position, odds: &'a Odds, prior: &Prior) -> Option<Self> {
        let sample = Sample::draw(position, prior)?;
        let plans = SearchPlan::smallest(position, odds).map(|plan| {
            let misses = plan.misses_after(&[]);
            (plan, misses)
        });
        Some(Self { odds, sample, new_ships: NewShips::of(position, odds), plans: plans.collect() })
    }

    /// The best use, unless it would pass over a sure shot, which should then be fired first.
    pub fn choose<'s>(&self, strikes: &'s [Strike]) -> Option<&'s Strike> {
        let is_sure = |&square: &usize| self.odds.vital[square] >= SURE_SHOT;
        let has_sure_shot = (0..self.odds.vital.len()).any(|square| is_sure(&square));
        let takes_one = |it: &Strike| it.weapon != Weapon::Sonar && it.squares.iter().any(is_sure);
        self.best(strikes).filter(|strike| !has_sure_shot || takes_one(strike))
    }

    /// The use of most worth.
    pub fn best<'s>(&self, strikes: &'s [Strike]) -> Option<&'s Strike> {
        let candidates = Weapon::ALL.iter().flat_map(|&weapon| self.candidates(weapon, strikes));
        best_by(candidates, |strike| self.worth(strike)).map(|(_, strike)| strike)
    }

    /// In turns. Only differences between uses mean anything.
    fn worth(&self, strike: &Strike) -> f32 {
        let (mut effects, reach) = self.at_once(strike);
        for (saved, (plan, misses)) in effects.searches.iter_mut().zip(&self.plans) {
            *saved = reach * (misses - plan.misses_after(&strike.squares));
        }
        effects.worth(strike.weapon)
    }

    /// Its worth without Admiral's liking for torpedoes.
    pub fn fair_worth(&self, strike: &Strike) -> f32 {
        let bonus = if strike.weapon == Weapon::Torpedo { Effects::TORPEDO_BONUS } else { 0.0 };
        self.worth(strike) - bonus
    }

    /// The uses of a weapon that hit and tell most.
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

    /// Its effects but for those on the searches, and the share of its squares that it should reach.
    fn at_once(&self, Strike { weapon, squares, .. }: &Strike) -> (Effects, f32) {
        let outcomes = self.sample.outcomes(*weapon, squares);
        let bits = outcomes.iter().filter(|&&it| it > 0.0).map(|&it| -it * libm::log2f(it)).sum();
        let searching = self.new_ships.count.min(1.0);
        let mut effects =
            Effects { finishing: 1.0 - searching, searching, bits, ..Effects::default() };
        let (mut running, mut reached) = (1.0, 0.0);
        for (&square, &outcome) in squares.iter().zip(&outcomes) {
            let cover = self.odds.vital[square];
            // A torpedo meets a ship only where it stops.
            let (meets, stops) =
                if *weapon == Weapon::Torpedo { (outcome, outcome) } else { (cover, 0.0) };
            effects.squares += meets;
            effects.new_squares +=
                meets * self.new_ships.cover[square] / cover.max(f32::MIN_POSITIVE);
            reached += running;
            running -= stops;
        }
        (effects, reached / squares.len().max(1) as f32)
    }
}
