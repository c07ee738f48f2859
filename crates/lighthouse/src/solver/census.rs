//! Which ships have been found, and which are left.

use battleship_core::Square;

use super::{
    chart::{BySize, Kind, Place},
    position::Position,
};
use crate::{Conflict, bits::Bits};

pub struct Census<'a> {
    pub position: &'a Position<'a>,
    /// The squares of the ships that are whole, with water on every side.
    pub found: Bits,
    /// The runs of ship squares that might still grow.
    pub unfinished: Vec<Bits>,
    /// How many ships of each size are not found.
    pub left: BySize<u8>,
}

impl<'a> Census<'a> {
    /// Fails if a run can be no ship that is left, or if the longest have too few places.
    pub fn of(position: &'a Position<'a>) -> Result<Self, Conflict> {
        let left = position.chart.fleet();
        let mut census = Self { position, found: Bits::EMPTY, unfinished: Vec::new(), left };
        for run in position.marks.ships.runs() {
            if run.sides().meets(position.marks.open) {
                census.unfinished.push(run);
            } else if census.is_ship_left(run) {
                census.left[run.len()] -= 1;
                census.found |= run;
            } else {
                no_such_ship(run)?;
            }
        }
        let longest = census.longest();
        let size = longest.map_or(0, |kind| kind.size);
        census
            .unfinished
            .iter()
            .copied()
            .filter(|run| run.len() > size)
            .try_for_each(no_such_ship)?;
        match longest {
            Some(kind) if census.places(kind).nth(census.wanted(kind) - 1).is_none() => {
                Err(Conflict::NoPlace(kind.unit))
            }
            _ => Ok(census),
        }
    }

    /// The kinds that have ships left, largest first.
    pub fn kinds_left(&self) -> impl DoubleEndedIterator<Item = &'a Kind> {
        self.position.chart.kinds.iter().filter(|kind| self.wanted(kind) > 0)
    }

    pub fn longest(&self) -> Option<&'a Kind> {
        self.kinds_left().next()
    }

    /// How many of the kind are left.
    pub fn wanted(&self, kind: &Kind) -> usize {
        self.left[kind.size].into()
    }

    /// Where the ships of the kind that are left might lie.
    pub fn places(&self, kind: &'a Kind) -> impl Iterator<Item = &'a Place> {
        kind.places.iter().filter(|it| self.position.allows(it) && !it.squares.meets(self.found))
    }

    /// The run that might still grow, and holds this square.
    pub fn unfinished_at(&self, square: Square) -> Option<Bits> {
        self.unfinished.iter().copied().find(|run| run.contains(square))
    }

    /// The first square of each run that might still grow.
    pub fn unfinished_heads(&self) -> impl Iterator<Item = Square> {
        self.unfinished.iter().filter_map(|run| run.first())
    }

    fn is_ship_left(&self, run: Bits) -> bool {
        let kind = self.kinds_left().find(|kind| kind.size == run.len());
        // Among straight ships, a bent run is a conflict of ships that touch.
        kind.is_some_and(|kind| {
            !self.position.chart.has_bent_ships || kind.places.iter().any(|it| it.squares == run)
        })
    }
}

fn no_such_ship(run: Bits) -> Result<(), Conflict> {
    run.first().map_or(Ok(()), |square| Err(Conflict::NoSuchShip(square)))
}
