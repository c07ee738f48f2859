//! A setup's geometry as tables, so that the searches deal only in numbers and bits.

use std::{ops::Range, sync::Arc};

use battleship_core::{Facing, Fleet, Grid, Placement, Setup, Spacing, Square, Unit};

use crate::squares::Squares;

/// How many setups' tables are kept.
const KEPT: usize = 8;

/// An index into [`Geometry::places`].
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
    /// Whether it lies along a row rather than a column.
    pub fn is_across(&self) -> bool {
        matches!(self.at.facing, Facing::Left | Facing::Right)
    }
}

/// A turn or reflection of the grid: where each square goes.
pub type Symmetry = Vec<usize>;

/// The tables of the setups last played, the latest last.
#[derive(Default)]
pub struct Geometries(Vec<Arc<Geometry>>);

impl Geometries {
    pub fn of(&mut self, setup: Setup) -> Arc<Geometry> {
        let kept = self.0.iter().position(|geometry| geometry.setup == setup);
        let geometry = kept.map_or_else(|| Arc::new(Geometry::new(setup)), |at| self.0.remove(at));
        if self.0.len() == KEPT {
            self.0.remove(0);
        }
        self.0.push(Arc::clone(&geometry));
        geometry
    }
}

pub struct Geometry {
    pub setup: Setup,
    pub width: usize,
    pub area: usize,
    pub places: Vec<Place>,
    /// Each unit's places. Units of one shape share theirs.
    pub units: Vec<Range<PlaceId>>,
    /// The identity first.
    pub symmetries: Vec<Symmetry>,
}

impl Geometry {
    pub fn new(setup: Setup) -> Self {
        let (grid, mut places, mut units) = (setup.grid(), Vec::new(), Vec::new());
        for alike in setup.units().chunk_by(|a, b| a.offsets(Facing::Up).eq(b.offsets(Facing::Up)))
        {
            let start = places.len();
            let placements = alike[0].placements(grid).into_iter();
            places.extend(placements.map(|at| place(grid, setup.spacing(), alike[0], at)));
            units.extend(alike.iter().map(|_| start..places.len()));
        }
        let (width, area) = (grid.width().into(), grid.area());
        Self { setup, width, area, places, units, symmetries: symmetries(width, area / width) }
    }

    pub fn index(&self, square: Square) -> usize {
        self.setup.grid().index(square)
    }

    pub fn square(&self, index: usize) -> Square {
        self.setup.grid().square_at(index).expect("the engine numbers only squares of the grid")
    }

    /// The square's colour on a checkerboard: 0 or 1.
    pub fn colour(&self, square: usize) -> usize {
        (square / self.width + square % self.width) % 2
    }

    /// The steps across and down from one square to another.
    pub fn distance(&self, a: usize, b: usize) -> usize {
        (a / self.width).abs_diff(b / self.width) + (a % self.width).abs_diff(b % self.width)
    }

    pub fn size(&self, unit: usize) -> usize {
        self.setup.unit(unit).size()
    }

    pub fn fleet(&self, places: &[PlaceId]) -> Fleet {
        let placements: Vec<_> = places.iter().map(|&id| self.places[id].at).collect();
        Fleet::placed(self.setup, &placements).expect("the engine lays out only legal fleets")
    }

    /// The inverse of [`Geometry::fleet`].
    pub fn places_of(&self, fleet: &Fleet) -> Vec<PlaceId> {
        let units = fleet.units().zip(&self.units);
        units
            .filter_map(|((_, at), ids)| ids.clone().find(|&id| self.places[id].at == at))
            .collect()
    }
}

fn place(grid: Grid, spacing: Spacing, unit: Unit, at: Placement) -> Place {
    let reach = |steps: &[(i32, i32)]| -> Squares {
        let from = |square| steps.iter().filter_map(move |&step| grid.offset(square, step));
        unit.squares(grid, at).flat_map(from).map(|square| grid.index(square)).collect()
    };
    let squares = reach(&[(0, 0)]);
    let sides = reach(&Facing::ALL.map(Facing::step)) - squares;
    let corners = reach(&[(-1, -1), (1, -1), (-1, 1), (1, 1)]) - squares - sides;
    let claim = if spacing == Spacing::Apart { squares | sides | corners } else { squares };
    Place { at, head: grid.index(at.head), squares, sides, corners, claim }
}

fn symmetries(width: usize, height: usize) -> Vec<Symmetry> {
    let count = if width == height { 8 } else { 4 };
    let image = |symmetry: usize, square: usize| {
        let (column, row) = (square % width, square / width);
        let column = if symmetry & 1 == 0 { column } else { width - 1 - column };
        let row = if symmetry & 2 == 0 { row } else { height - 1 - row };
        if symmetry & 4 == 0 { row * width + column } else { column * width + row }
    };
    (0..count).map(|symmetry| (0..width * height).map(|at| image(symmetry, at)).collect()).collect()
}
