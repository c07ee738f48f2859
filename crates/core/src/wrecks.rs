//! Works out where sunk ships lie, from the answers alone.

use crate::{Announce, Knowledge, Placement, Square, SquareSet, Unit};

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
        let units = self.setup().units();
        let sinkings: Vec<_> = (0..units.len()).map(|unit| self.last_shot_at(unit)).collect();
        let sunk_by = |shot| sinkings.iter().position(|&sinking| sinking == Some(shot));
        let sunk: Vec<_> = (0..self.shots().len()).filter_map(sunk_by).collect();
        if sunk.is_empty() || self.setup().announce() != Announce::Sinkings {
            return Vec::new();
        }
        let places: Vec<_> =
            (0..units.len()).map(|it| self.places_for(units[it], sinkings[it])).collect();
        let hits = self.hits_among(self.shots().len());
        let only_place = |ship: usize| {
            let others: Vec<&[Place]> =
                (0..units.len()).filter(|&i| i != ship).map(|i| &places[i][..]).collect();
            let mut possible = places[ship].iter().filter(|place| {
                places[ship].len() == 1
                    || completes(&others, place.squares, &hits, &mut { SEARCH_LIMIT })
            });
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

    /// Where one ship could lie, taken alone. A sunk ship covers the square that sank it and lies
    /// within the hits made by then; any other avoids the misses and is not wholly hit.
    fn places_for(&self, unit: Unit, sinking: Option<usize>) -> Vec<Place> {
        let grid = self.setup().grid();
        let known = sinking.map_or(self.shots().len(), |shot| shot + 1);
        let hits: SquareSet = self.hits_among(known).into_iter().collect();
        let misses = self.shots().iter().filter(|shot| !shot.answer.struck());
        let misses: SquareSet = misses.map(|shot| shot.square).collect();
        let fits = |squares: &SquareSet| match sinking {
            Some(shot) => squares.contains(self.shots()[shot].square) && squares.is_subset(&hits),
            None => !squares.intersects(&misses) && !squares.is_subset(&hits),
        };
        let places = unit.placements(grid).into_iter();
        places
            .map(|at| Place { at, squares: unit.squares(grid, at).collect() })
            .filter(|place| fits(&place.squares))
            .collect()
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
