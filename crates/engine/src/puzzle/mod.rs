//! Puzzles: positions in which the fleet is wherever fits the answers and suits the shooter least.
//!
//! `fleets` lists what fits, and `search` works out how many shells are sure to finish them all.

mod fleets;
mod proof;
mod search;

use battleship_core::{Fleet, Knowledge, Shot, Square};
use serde::Serialize;

pub use proof::{Proof, prove};

use crate::{geometry::Geometry, position::Position};
use fleets::{Fleets, members};
use search::Search;

/// A hundred times what a puzzle that ships may take to prove.
const MOST_WORK: u32 = 1_000_000;

/// How a try at a puzzle stands.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Defence {
    /// The position, and then each shot with its answer.
    pub knowledge: Knowledge,
    /// The shot that threw the win away, if one has.
    pub slip: Option<Slip>,
    /// How many fleets would have given every one of those answers.
    pub fleets: u64,
    /// One of them.
    pub fleet: Fleet,
    /// The squares not yet fired at that any of them covers.
    pub live: Vec<Square>,
    /// All of them.
    pub hiding_places: Vec<Fleet>,
    /// A fleet that the latest miss would have hit.
    pub dodged: Option<Fleet>,
}

/// A shot after which the shells left could no longer be sure to finish.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Slip {
    /// Its position among the shots of the try, from zero.
    pub shot: usize,
    /// A square that would have kept the win.
    pub better: Square,
}

/// Answers each square so as to leave the most to do, for a shooter who has that many `shots`. It
/// stops before a square that could not be fired at, and firing more never changes an answer.
///
/// The position is a late one of Classic or Plane Mode, or of another game of at most 128 squares
/// with no option but islands. `None` if no fleet fits it, or too many do.
///
/// It takes about a millisecond, so the page calls it without the worker.
pub fn defend(position: &Knowledge, shots: usize, squares: &[Square]) -> Option<Defence> {
    let geometry = &Geometry::new(position.setup());
    let fleets = Fleets::fitting(&Position::of(geometry, position))?;
    let (mut search, mut state) = (Search::new(&fleets, MOST_WORK), fleets.start());
    let (mut knowledge, mut slip, mut dodged) = (position.clone(), None, None);
    for (shot, &square) in squares.iter().enumerate().take(shots) {
        if knowledge.check(square).is_err() {
            break;
        }
        let left = shots - shot - 1;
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
