//! Works out where sunk ships lie, from the answers alone.

use std::cell::LazyCell;

use crate::{Announce, Answer, Knowledge, Placement, Shot, Square, SquareSet, Unit};

/// Places tried before a reading is assumed possible, so that drawing a board stays quick even
/// when the answers are contradictory. Assuming so can only withhold a wreck.
const SEARCH_LIMIT: u32 = 20_000;

#[derive(Clone, Copy)]
struct Place {
    at: Placement,
    squares: SquareSet,
}

impl Knowledge {
    /// The sunk ships that the answers leave just one possible place for, in the order they sank.
    pub fn wrecks(&self) -> Vec<(Unit, Placement)> {
        if self.setup().announce() != Announce::Sinkings {
            return Vec::new();
        }
        let units = self.setup().units();
        let sinkings: Vec<_> = (0..units.len()).map(|unit| self.last_shot_at(unit)).collect();
        let mut sunk: Vec<_> = (0..units.len()).filter(|&it| sinkings[it].is_some()).collect();
        sunk.sort_by_key(|&unit| sinkings[unit]);
        // Most wrecks have one place taken alone, so the ships afloat are seldom looked at.
        let places_of = |(&unit, &sinking)| {
            LazyCell::new(move || match sinking {
                Some(shot) => self.places_of_sunk(unit, shot),
                None => self.places_of_afloat(unit),
            })
        };
        let places: Vec<_> = units.iter().zip(&sinkings).map(places_of).collect();
        let only_place = |ship: usize| {
            if let [place] = places[ship][..] {
                return Some((units[ship], place.at));
            }
            let hits = self.hits_among(self.shots().len());
            let others: Vec<&[Place]> =
                (0..units.len()).filter(|&i| i != ship).map(|i| &places[i][..]).collect();
            let mut possible = places[ship]
                .iter()
                .filter(|place| completes(&others, place.squares, &hits, &mut { SEARCH_LIMIT }));
            match (possible.next(), possible.next()) {
                (Some(place), None) => Some((units[ship], place.at)),
                _ => None,
            }
        };
        sunk.into_iter().filter_map(only_place).collect()
    }

    fn hits_among(&self, first: usize) -> Vec<Square> {
        let shots = self.shots()[..first].iter();
        shots.filter(|shot| shot.answer.struck()).map(|shot| shot.square).collect()
    }

    /// Taken alone, a sunk ship covers the square that sank it and lies within the hits made by
    /// then.
    fn places_of_sunk(&self, unit: Unit, sinking: usize) -> Vec<Place> {
        let (last, mut heads) = (self.shots()[sinking].square, self.hits_among(sinking + 1));
        heads.sort();
        let hits: SquareSet = heads.iter().copied().collect();
        let others = self.hits_on_others(unit);
        let ways = |head| unit.facings().iter().map(move |&facing| Placement::new(head, facing));
        heads
            .into_iter()
            .flat_map(ways)
            .filter(|&at| unit.covers(at, last) && self.setup().has_room(unit, at))
            .map(|at| self.place(unit, at))
            .filter(|place| place.squares.is_subset(&hits) && !place.squares.intersects(&others))
            .collect()
    }

    /// Taken alone, a ship afloat avoids the misses and the hits on others, and is not wholly hit.
    fn places_of_afloat(&self, unit: Unit) -> Vec<Place> {
        let hits: SquareSet = self.hits_among(self.shots().len()).into_iter().collect();
        let misses = self.shots().iter().filter(|shot| !shot.answer.struck());
        let avoided = self.hits_on_others(unit) | misses.map(|shot| shot.square).collect();
        let places = self.setup().placements(unit).into_iter().map(|at| self.place(unit, at));
        places
            .filter(|it| !it.squares.intersects(&avoided) && !it.squares.is_subset(&hits))
            .collect()
    }

    /// The hits that were named for some other ship.
    fn hits_on_others(&self, unit: Unit) -> SquareSet {
        let is_on_another =
            |shot: &&Shot| matches!(shot.answer, Answer::NamedHit(class) if class != unit.class());
        self.shots().iter().filter(is_on_another).map(|shot| shot.square).collect()
    }

    fn place(&self, unit: Unit, at: Placement) -> Place {
        Place { at, squares: unit.squares(self.setup().grid(), at).collect() }
    }
}

/// Whether the ships can all be placed clear of `taken` so that every hit is covered.
fn completes(ships: &[&[Place]], taken: SquareSet, hits: &[Square], budget: &mut u32) -> bool {
    let uncovered = hits.iter().find(|&&hit| !taken.contains(hit));
    if ships.is_empty() {
        return uncovered.is_none();
    }
    // Any ship may explain a hit; with none left to explain, the order no longer matters.
    let candidates = if uncovered.is_some() { ships.len() } else { 1 };
    (0..candidates).any(|ship| {
        let rest = [&ships[..ship], &ships[ship + 1..]].concat();
        ships[ship]
            .iter()
            .filter(|place| uncovered.is_none_or(|&hit| place.squares.contains(hit)))
            .filter(|place| !place.squares.intersects(&taken))
            .any(|place| {
                *budget = budget.saturating_sub(1);
                *budget == 0 || completes(&rest, taken | place.squares, hits, budget)
            })
    })
}
