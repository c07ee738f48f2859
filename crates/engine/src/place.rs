use battleship_core::{Facing, Grid, Placement, Spacing, Unit};

use crate::squares::Squares;

/// An index into a geometry's places.
pub type PlaceId = usize;

/// One way for one shape of unit to lie on the empty grid.
pub struct Place {
    pub at: Placement,
    /// A ship's top or left end, or a plane's nose.
    pub head: usize,
    pub squares: Squares,
    /// The squares that share a side with it.
    pub sides: Squares,
    /// The squares that share only a corner with it.
    pub corners: Squares,
    /// The squares that it denies to other units: its own, and its ring if ships lie apart.
    pub claim: Squares,
}

impl Place {
    pub fn new(grid: Grid, spacing: Spacing, unit: Unit, at: Placement) -> Self {
        let reach = |steps: &[(i32, i32)]| -> Squares {
            let from = |square| steps.iter().filter_map(move |&step| grid.offset(square, step));
            unit.squares(grid, at).flat_map(from).map(|square| grid.index(square)).collect()
        };
        let squares = reach(&[(0, 0)]);
        let sides = reach(&Facing::ALL.map(Facing::step)) - squares;
        let corners = reach(&[(-1, -1), (1, -1), (-1, 1), (1, 1)]) - squares - sides;
        let claim = if spacing == Spacing::Apart { squares | sides | corners } else { squares };
        Self { at, head: grid.index(at.head), squares, sides, corners, claim }
    }

    /// Whether it lies along a row rather than a column.
    pub fn is_across(&self) -> bool {
        matches!(self.at.facing, Facing::Left | Facing::Right)
    }
}
