//! Chooses how to work out the odds, by what a setup needs.

use battleship_core::{Announce, Setup, Spacing};

use super::trio::{Length, WIDTH};
use crate::geometry::Geometry;

/// The most ships that are counted in the time of a move.
const MOST_COUNTED: usize = 5;
/// The most ways to lay the units, overlaps and all, that are listed in the time of a move.
const MOST_LISTED: f64 = 1e6;

#[derive(PartialEq)]
pub enum Method {
    /// Exactly, in closed form, for ships of these lengths. Where sonar counts would make that
    /// slow, it gives way to sampling.
    Count(Vec<Length>),
    /// Exactly, fleet by fleet. Planes are so large that few of their fleets fit on any grid.
    List,
    Sample,
}

impl Method {
    pub fn of(geometry: &Geometry) -> Self {
        if let Some(lengths) = countable(geometry.setup) {
            Self::Count(lengths)
        } else if geometry.setup.has_planes() || ways_to_lay(geometry) <= MOST_LISTED {
            Self::List
        } else {
            Self::Sample
        }
    }
}

/// The closed form is for straight ships that have joints and names of their own, and may touch.
/// It weighs each place, so closed squares do not hinder it.
fn countable(setup: Setup) -> Option<Vec<Length>> {
    let (grid, ships) = (setup.grid(), setup.units());
    let suits = [grid.width(), grid.height()].map(usize::from) == [WIDTH; 2]
        && setup.spacing() == Spacing::MayTouch
        && setup.announce() == Announce::Sinkings
        && ships.len() <= MOST_COUNTED
        && ships.array_windows().all(|[one, next]| one != next);
    suits.then(|| ships.into_iter().map(Length::of).collect())?
}

/// Units of one shape are listed in one order only.
fn ways_to_lay(geometry: &Geometry) -> f64 {
    let shapes = geometry.units.chunk_by(|a, b| a == b);
    let units = shapes.flat_map(|alike| alike.iter().zip(1..));
    units.map(|(places, nth)| places.len() as f64 / f64::from(nth)).product()
}
