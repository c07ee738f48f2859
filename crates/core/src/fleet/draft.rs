use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::{Class, Placement, Setup, Square, SquareSet, Unit};

/// Why a unit cannot go there, or a draft is not yet a fleet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum PlacementError {
    /// It leaves the grid, or faces a way that it cannot.
    #[error("the unit does not fit on the board there")]
    OffBoard,
    /// Another unit is in the way.
    #[error("it overlaps the {}", .0.id())]
    Overlaps(Class),
    /// Ships must lie apart, and it would touch this one.
    #[error("it touches the {}", .0.id())]
    TooClose(Class),
    /// The fleet has more or fewer units than that.
    #[error("the fleet has the wrong number of units")]
    WrongCount,
    /// It would cover this island.
    #[error("{0} is an island")]
    Island(Square),
}

/// A fleet under construction. Whatever has been placed is legal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Draft {
    #[serde(rename = "mode")]
    setup: Setup,
    places: Vec<Option<Placement>>,
}

impl Draft {
    /// A draft with nothing placed.
    pub fn blank(setup: Setup) -> Self {
        Self { setup, places: vec![None; setup.unit_count()] }
    }

    pub(crate) fn new(
        setup: Setup,
        places: Vec<Option<Placement>>,
    ) -> Result<Self, PlacementError> {
        if places.len() != setup.unit_count() {
            return Err(PlacementError::WrongCount);
        }
        let mut draft = Self::blank(setup);
        for (unit, place) in places.into_iter().enumerate() {
            if let Some(at) = place {
                draft.place(unit, at)?;
            }
        }
        Ok(draft)
    }

    /// The setup it is for.
    pub fn setup(&self) -> Setup {
        self.setup
    }

    /// Where each of the setup's units lies, if it has been placed.
    pub fn places(&self) -> &[Option<Placement>] {
        &self.places
    }

    /// The position in the fleet of the unit that covers the square.
    pub fn unit_at(&self, square: Square) -> Option<usize> {
        self.placed().find(|&(_, unit, at)| unit.covers(at, square)).map(|(index, ..)| index)
    }

    /// Whether the square is water that a ship claims, because ships must lie apart.
    pub fn is_water(&self, square: Square) -> bool {
        let mut claims = self.placed().map(|(_, unit, at)| self.setup.claim(unit, at));
        !self.setup.is_island(square)
            && self.unit_at(square).is_none()
            && claims.any(|claim| claim.contains(square))
    }

    /// Places or moves a unit. On an error nothing changes.
    pub fn place(&mut self, unit: usize, at: Placement) -> Result<(), PlacementError> {
        let grid = self.setup.grid();
        let shape = self.setup.unit_list.get(unit).ok_or(PlacementError::WrongCount)?;
        if !shape.fits(grid, at) {
            return Err(PlacementError::OffBoard);
        } else if let Some(island) = shape.squares(grid, at).find(|&it| self.setup.is_island(it)) {
            return Err(PlacementError::Island(island));
        }
        let in_the_way = |wanted: SquareSet| {
            let obstacle = self.placed().find(|&(index, other, place)| {
                index != unit && other.squares(grid, place).any(|square| wanted.contains(square))
            });
            obstacle.map(|(_, other, _)| other.class())
        };
        if let Some(class) = in_the_way(shape.squares(grid, at).collect()) {
            return Err(PlacementError::Overlaps(class));
        } else if let Some(class) = in_the_way(self.setup.claim(shape, at)) {
            return Err(PlacementError::TooClose(class));
        }
        self.places[unit] = Some(at);
        Ok(())
    }

    /// Takes a unit off the grid, if it is on it.
    pub fn remove(&mut self, unit: usize) {
        if let Some(place) = self.places.get_mut(unit) {
            *place = None;
        }
    }

    fn placed(&self) -> impl Iterator<Item = (usize, Unit, Placement)> {
        let units = self.setup.unit_list.iter().zip(&self.places).enumerate();
        units.filter_map(|(index, (unit, &place))| Some((index, unit, place?)))
    }
}

#[derive(Deserialize)]
struct Unchecked {
    #[serde(rename = "mode")]
    setup: Setup,
    places: Vec<Option<Placement>>,
}

impl TryFrom<Unchecked> for Draft {
    type Error = PlacementError;

    fn try_from(Unchecked { setup, places }: Unchecked) -> Result<Self, Self::Error> {
        Self::new(setup, places)
    }
}
