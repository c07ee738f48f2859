//! What makes a position a puzzle, and how hard a one.

use battleship_core::{Knowledge, Placement, Square};

use super::{
    fleets::{Fleets, State, members},
    search::Search,
};
use crate::{geometry::Geometry, position::Position};

/// Keeps each answer in the worker to a few milliseconds.
const MOST_WORK: u32 = 10_000;
const MOST_SPARE: usize = 3;

/// A puzzle, solved.
#[derive(Clone, Debug, PartialEq)]
pub struct Proof {
    /// How many fleets fit.
    pub fleets: usize,
    /// The units that lie in the same place in all of them, in the setup's order.
    pub settled: Vec<Placement>,
    /// The squares that may be fired at and that any of them covers.
    pub live: Vec<Square>,
    /// The fewest that are sure to finish.
    pub shells: usize,
    /// How many of them need not hit anything vital.
    pub spare: usize,
    /// The first shots that keep that promise.
    pub first_shots: Vec<Square>,
    /// Whether none of those is as likely to be vital as some other square.
    pub likeliest_fails: bool,
    /// How often, from 0 to 1, someone wins who only ever fires at one of the likeliest squares.
    pub counting_wins: f32,
}

/// `None` if the position has a sure hit, needs more than three spare shells, or is too much work.
pub fn prove(geometry: &Geometry, position: &Knowledge) -> Option<Proof> {
    let fleets = Fleets::fitting(&Position::of(geometry, position))?;
    let (mut search, start) = (Search::new(&fleets, MOST_WORK), fleets.start());
    let left = Some(fleets.left(start)).filter(|&left| left > 0 && fleets.sure(start) == 0)?;
    let spare = (1..=MOST_SPARE).find(|spare| search.suffice(start, left + spare) == Some(true))?;
    let shells = left + spare;
    let first_shots = search.winning_shots(start, shells)?;
    Some(Proof {
        fleets: start.fleet_count(),
        settled: fleets.settled().map(|id| geometry.places[id].at).collect(),
        live: members(start.open).map(|square| geometry.square(square)).collect(),
        shells,
        spare,
        likeliest_fails: !likeliest(&fleets, start).iter().any(|it| first_shots.contains(it)),
        counting_wins: counting_wins(&fleets, &mut search, start, shells)?,
        first_shots: first_shots.into_iter().map(|square| geometry.square(square)).collect(),
    })
}

fn likeliest(fleets: &Fleets, state: State) -> Vec<usize> {
    let likelihood = |square| fleets.likelihood(state, square);
    let most = members(state.open).map(likelihood).max();
    members(state.open).filter(|&square| Some(likelihood(square)) == most).collect()
}

fn counting_wins(fleets: &Fleets, search: &mut Search, state: State, shells: usize) -> Option<f32> {
    if fleets.sure(state).count_ones() as usize == fleets.left(state) {
        return Some(1.0);
    }
    let (squares, mut wins) = (likeliest(fleets, state), 0.0);
    for &square in &squares {
        if search.wins(state, square, shells)? {
            let (_, next) = search.worst_answer(state, square)?;
            wins += counting_wins(fleets, search, next, shells - 1)?;
        }
    }
    Some(wins / squares.len() as f32)
}
