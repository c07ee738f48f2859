//! Puzzles: positions in which the fleet is wherever fits the answers and suits the shooter least.
//!
//! `fleets` lists what fits, and `search` works out how many shells are sure to finish them all.

mod fleets;
mod proof;
mod search;

use battleship_core::{Knowledge, Shot, Square};

pub use proof::{Proof, prove};

use crate::{Defence, Slip, geometry::Geometry, position::Position};
use fleets::{Fleets, members};
use search::Search;

/// A hundred times what a puzzle that ships may take to prove.
const MOST_WORK: u32 = 1_000_000;

/// Answers each shot so as to leave the most to do. `None` if the position is no puzzle, or a shot
/// could not have been fired.
pub fn defend(
    geometry: &Geometry,
    position: &Knowledge,
    shells: usize,
    squares: &[Square],
) -> Option<Defence> {
    let fleets = Fleets::fitting(&Position::of(geometry, position))?;
    let (mut search, mut state) = (Search::new(&fleets, MOST_WORK), fleets.start());
    let (mut knowledge, mut slip, mut dodged) = (position.clone(), None, None);
    for (shot, &square) in squares.iter().enumerate() {
        let left = shells.checked_sub(shot + 1).filter(|_| !knowledge.is_won())?;
        knowledge.check(square).ok()?;
        let (answer, next) = search.worst_answer(state, geometry.index(square))?;
        if slip.is_none() && !search.suffice(next, left)? {
            let better = search.winning_shots(state, left + 1)?.first().copied();
            slip = better.map(|better| Slip { shot, better: geometry.square(better) });
        }
        if !answer.struck() {
            dodged = fleets.one_covering(state, geometry.index(square)).or(dodged);
        }
        knowledge.record_report(Shot { square, answer }.into()).ok()?;
        state = next;
    }
    let hiding_places: Vec<_> = fleets.fitting_still(state).map(|it| geometry.fleet(it)).collect();
    Some(Defence {
        knowledge,
        slip,
        fleets: state.fleet_count() as u64,
        fleet: hiding_places.first()?.clone(),
        live: members(state.open).map(|square| geometry.square(square)).collect(),
        hiding_places,
        dodged: dodged.map(|it| geometry.fleet(it)),
    })
}
