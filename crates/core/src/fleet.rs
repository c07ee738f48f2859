use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use crate::{Draft, Mode, Placement, PlacementError, Square, SquareSet, Unit};

/// Every unit of a mode, on the grid and not overlapping.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Draft")]
pub struct Fleet {
    mode: Mode,
    places: Vec<Placement>,
}

impl Fleet {
    /// Validates one placement for each of the mode's units, in order.
    pub fn new(mode: Mode, places: &[Placement]) -> Result<Self, PlacementError> {
        Draft::new(mode, places.iter().copied().map(Some).collect())?.try_into()
    }

    /// Draws every legal fleet with equal chance.
    pub fn random(mode: Mode, rng: &mut impl Rng) -> Self {
        Self::draw(mode, |count| rng.random_range(0..count))
    }

    /// Like [`Fleet::random`], with `pick(n)` choosing a number below `n`. The same picks give
    /// the same fleet in every release, whatever becomes of `rand`.
    pub fn draw(mode: Mode, mut pick: impl FnMut(u32) -> u32) -> Self {
        let grid = mode.grid();
        let options: Vec<_> = mode.units().iter().map(|unit| unit.placements(grid)).collect();
        // Starting again on an overlap keeps the draw uniform; retrying one unit would not.
        loop {
            let mut taken = SquareSet::default();
            let attempt = mode.units().iter().zip(&options).map(|(unit, options)| {
                let at = options[pick(options.len() as u32) as usize];
                let squares: SquareSet = unit.squares(grid, at).collect();
                let free = !squares.intersects(&taken);
                taken = taken | squares;
                free.then_some(at)
            });
            if let Some(places) = attempt.collect() {
                return Self { mode, places };
            }
        }
    }

    /// The mode it is for.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// Each unit with its place, in the mode's order.
    pub fn units(&self) -> impl Iterator<Item = (Unit, Placement)> {
        self.mode.units().iter().copied().zip(self.places.iter().copied())
    }

    /// Every square that a unit covers.
    pub fn squares(&self) -> impl Iterator<Item = Square> {
        self.units().flat_map(|(unit, at)| unit.squares(self.mode.grid(), at))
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
        Ok(Self { mode: draft.mode(), places: places.ok_or(PlacementError::WrongCount)? })
    }
}

impl From<&Fleet> for Draft {
    fn from(fleet: &Fleet) -> Self {
        Self::new(fleet.mode, fleet.places.iter().copied().map(Some).collect())
            .expect("a fleet is legal")
    }
}
