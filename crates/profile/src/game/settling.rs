//! Finds the water where nothing can fit, from the answers alone.

use battleship_core::{Answer, Class, Knowledge, Placement, Square, SquareSet, Unit};

/// The squares that may still be fired at, but where a shot must miss. Each unit is tried by itself,
/// as a player would try it, so this does none of the reasoning about whole fleets for them.
pub fn settled_water(knowledge: &Knowledge, wrecks: &[(Unit, Placement)]) -> SquareSet {
    let setup = knowledge.setup();
    let closed = closed_squares(knowledge, wrecks);
    // A plane that is down still has squares to hit.
    let is_hidden = |&index: &usize| setup.has_planes() || !knowledge.is_destroyed(index);
    let mut units: Vec<_> =
        (0..setup.unit_count()).filter(is_hidden).map(|it| setup.unit(it)).collect();
    units.dedup();

    let mut possible = SquareSet::default();
    for unit in units {
        let is_free = |at: Placement, square: Square| match knowledge.answer_at(square) {
            Some(Answer::Miss | Answer::Sunk(_)) => false,
            Some(Answer::Nose) => square == at.head,
            Some(Answer::NamedHit(class)) if class != unit.class() => false,
            Some(Answer::Hit) if unit.class() == Class::Plane => square != at.head,
            _ => !closed.contains(square),
        };
        for at in setup.placements(unit) {
            if unit.squares(setup.grid(), at).all(|square| is_free(at, square)) {
                unit.squares(setup.grid(), at).for_each(|square| possible.insert(square));
            }
        }
    }
    knowledge.unshot().filter(|&square| !possible.contains(square)).collect()
}

/// Wrecks, water that the rules have marked, and blocks in which a sonar has no more to find.
fn closed_squares(knowledge: &Knowledge, wrecks: &[(Unit, Placement)]) -> SquareSet {
    let grid = knowledge.setup().grid();
    let wrecked = wrecks.iter().flat_map(|&(unit, at)| unit.squares(grid, at));
    let marked = grid.squares().filter(|&square| knowledge.is_water(square));
    let emptied = knowledge.soundings().into_iter().filter(|it| it.unfound == 0);
    let sounded = emptied.flat_map(|it| grid.block(it.centre));
    wrecked.chain(marked).chain(sounded.filter(|&it| knowledge.answer_at(it).is_none())).collect()
}
