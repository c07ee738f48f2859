//! Draws a fleet with equal chance.

use crate::{Placement, Setup, SquareSet};

/// Chooses a number below the one given.
pub type Pick<'a> = &'a mut dyn FnMut(usize) -> usize;

pub fn draw(setup: Setup, pick: Pick) -> Vec<Placement> {
    let (grid, units) = (setup.grid(), setup.units());
    let options: Vec<_> = units.iter().map(|unit| unit.placements(grid)).collect();
    // Starting again on a clash keeps the draw uniform; retrying one unit would not.
    loop {
        let mut taken = SquareSet::default();
        let attempt = units.iter().zip(&options).map(|(&unit, options)| {
            let at = options[pick(options.len())];
            let is_free = unit.squares(grid, at).all(|square| !taken.contains(square));
            taken = taken | setup.claim(unit, at);
            is_free.then_some(at)
        });
        if let Some(places) = attempt.collect() {
            return places;
        }
    }
}
