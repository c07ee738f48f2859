use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::{Class, Mode, Placement, Square, SquareSet, Unit};

/// Why a unit cannot go there, or a draft is not yet a fleet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum PlacementError {
    /// It leaves the grid, or faces a way that it cannot.
    #[error("the unit does not fit on the board there")]
    OffBoard,
    /// Another unit is in the way.
    #[error("it overlaps the {}", .0.id())]
    Overlaps(Class),
    /// The mode has more or fewer units than that.
    #[error("the fleet has the wrong number of units")]
    WrongCount,
}

/// A fleet under construction. Whatever has been placed is legal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Draft {
    mode: Mode,
    places: Vec<Option<Placement>>,
}

impl Draft {
    /// A draft with nothing placed.
    pub fn empty(mode: Mode) -> Self {
        Self { mode, places: vec![None; mode.units().len()] }
    }

    pub(crate) fn new(mode: Mode, places: Vec<Option<Placement>>) -> Result<Self, PlacementError> {
        if places.len() != mode.units().len() {
            return Err(PlacementError::WrongCount);
        }
        let mut draft = Self::empty(mode);
        for (unit, place) in places.into_iter().enumerate() {
            if let Some(at) = place {
                draft.place(unit, at)?;
            }
        }
        Ok(draft)
    }

    /// The mode it is for.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// Where each of the mode's units lies, if it has been placed.
    pub fn places(&self) -> &[Option<Placement>] {
        &self.places
    }

    /// The position in the mode's fleet of the unit that covers the square.
    pub fn unit_at(&self, square: Square) -> Option<usize> {
        self.placed().find(|&(_, unit, at)| unit.covers(at, square)).map(|(index, ..)| index)
    }

    /// Places or moves a unit. On an error nothing changes.
    pub fn place(&mut self, unit: usize, at: Placement) -> Result<(), PlacementError> {
        let grid = self.mode.grid();
        let shape = self.mode.units().get(unit).ok_or(PlacementError::WrongCount)?;
        if !shape.fits(grid, at) {
            return Err(PlacementError::OffBoard);
        }
        let wanted: SquareSet = shape.squares(grid, at).collect();
        let obstacle = self.placed().find(|&(index, other, place)| {
            index != unit && other.squares(grid, place).any(|square| wanted.contains(square))
        });
        if let Some((_, other, _)) = obstacle {
            return Err(PlacementError::Overlaps(other.class()));
        }
        self.places[unit] = Some(at);
        Ok(())
    }

    fn placed(&self) -> impl Iterator<Item = (usize, Unit, Placement)> {
        let units = self.mode.units().iter().zip(&self.places).enumerate();
        units.filter_map(|(index, (&unit, &place))| Some((index, unit, place?)))
    }
}

#[derive(Deserialize)]
struct Unchecked {
    mode: Mode,
    places: Vec<Option<Placement>>,
}

impl TryFrom<Unchecked> for Draft {
    type Error = PlacementError;

    fn try_from(Unchecked { mode, places }: Unchecked) -> Result<Self, Self::Error> {
        Self::new(mode, places)
    }
}
