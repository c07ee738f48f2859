//! Units and their shapes, and the ways to lay a fleet of them: by hand or at random.

mod draft;
mod drawing;
pub(crate) mod fitting;
mod packing;
pub(crate) mod shape;
mod unit;
pub(crate) mod unit_list;

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

pub use draft::{Draft, PlacementError};
pub use shape::Shape;
pub use unit::{Class, Facing, Placement, Unit};

use crate::{Setup, Square};

/// Every unit of a setup, on the grid and spaced as it says.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Draft")]
pub struct Fleet {
    #[serde(rename = "mode")]
    setup: Setup,
    places: Vec<Placement>,
}

impl Fleet {
    /// Validates one placement for each of the setup's units, in order.
    pub fn placed(setup: Setup, places: &[Placement]) -> Result<Self, PlacementError> {
        Draft::new(setup, places.iter().copied().map(Some).collect())?.try_into()
    }

    /// Draws every legal fleet with equal chance, in bounded time. For ships that barely fit, the
    /// chances are only nearly equal.
    pub fn random_in(setup: Setup, rng: &mut impl Rng) -> Self {
        Self::draw_in(setup, |count| rng.random_range(0..count))
    }

    /// Like [`Fleet::random_in`], with `pick(n)` choosing a number below `n`. The same picks give
    /// the same fleet in every release, whatever becomes of `rand`.
    pub fn draw_in(setup: Setup, mut pick: impl FnMut(u32) -> u32) -> Self {
        Self { setup, places: drawing::draw(setup, &mut |count| pick(count as u32) as usize) }
    }

    /// The setup it is for.
    pub fn setup(&self) -> Setup {
        self.setup
    }

    /// Each unit with its place, in the setup's order.
    pub fn units(&self) -> impl Iterator<Item = (Unit, Placement)> {
        self.setup.unit_list.iter().zip(self.places.iter().copied())
    }

    /// Every square that a unit covers.
    pub fn squares(&self) -> impl Iterator<Item = Square> {
        self.units().flat_map(|(unit, at)| unit.squares(self.setup.grid(), at))
    }

    /// The unit that covers the square, with its place.
    pub fn unit_at(&self, square: Square) -> Option<(Unit, Placement)> {
        self.units().find(|&(unit, at)| unit.covers(at, square))
    }
}

impl TryFrom<Draft> for Fleet {
    type Error = PlacementError;

    fn try_from(draft: Draft) -> Result<Self, Self::Error> {
        let places: Option<_> = draft.places().iter().copied().collect();
        Ok(Self { setup: draft.setup(), places: places.ok_or(PlacementError::WrongCount)? })
    }
}

impl From<&Fleet> for Draft {
    fn from(fleet: &Fleet) -> Self {
        Self::new(fleet.setup, fleet.places.iter().copied().map(Some).collect())
            .expect("a fleet is legal")
    }
}
