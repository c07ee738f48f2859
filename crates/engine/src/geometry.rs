//! A setup's geometry as tables, so that the searches deal only in numbers and bits.

use std::{
    collections::BTreeSet,
    ops::Range,
    sync::{Arc, OnceLock},
};

use battleship_core::{Facing, Fleet, Setup, Square};

use crate::{
    clashes::Clashes,
    place::{Place, PlaceId},
    squares::Squares,
};

/// How many setups' tables are kept.
const KEPT: usize = 8;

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
    /// The squares that the setup does not close.
    pub open: Squares,
    pub places: Vec<Place>,
    /// Each unit's places. Units of one shape share theirs.
    pub units: Vec<Range<PlaceId>>,
    /// Those of the grid that leave the setup as it is, the identity first.
    pub symmetries: Vec<Symmetry>,
    clashes: OnceLock<Clashes>,
}

impl Geometry {
    pub fn new(setup: Setup) -> Self {
        let (grid, mut places, mut units) = (setup.grid(), Vec::new(), Vec::new());
        for alike in setup.units().chunk_by(|a, b| a.offsets(Facing::Up).eq(b.offsets(Facing::Up)))
        {
            let start = places.len();
            let placements = setup.placements(alike[0]).into_iter();
            places.extend(placements.map(|at| Place::new(grid, setup.spacing(), alike[0], at)));
            units.extend(alike.iter().map(|_| start..places.len()));
        }
        let (width, area) = (grid.width().into(), grid.area());
        let open: Squares =
            grid.squares().filter(|&at| setup.is_open(at)).map(|at| grid.index(at)).collect();
        let mut symmetries = grid_symmetries(width, area / width);
        symmetries.retain(|turn| open.turned(turn) == open);
        // A shape need not be its own mirror image.
        for alike in units.chunk_by(|a, b| a == b) {
            let all: BTreeSet<_> = places[alike[0].clone()].iter().map(|it| it.squares).collect();
            symmetries.retain(|turn| all.iter().all(|&place| all.contains(&place.turned(turn))));
        }
        Self { setup, width, area, open, places, units, symmetries, clashes: OnceLock::new() }
    }

    pub fn clashes(&self) -> &Clashes {
        self.clashes.get_or_init(|| Clashes::new(&self.places, self.area))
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

    /// A fleet's image, with the units of each name in the order of their places, so that fleets
    /// that look the same are equal.
    pub fn image(&self, fleet: &[PlaceId], symmetry: &Symmetry) -> Vec<PlaceId> {
        let (mut image, mut first) = (Vec::new(), 0);
        for namesakes in self.setup.units().chunk_by(|a, b| a == b) {
            let turn = |&id: &PlaceId| self.places[id].squares.turned(symmetry);
            let images: Vec<Squares> = fleet[first..][..namesakes.len()].iter().map(turn).collect();
            image.extend(
                self.units[first].clone().filter(|&id| images.contains(&self.places[id].squares)),
            );
            first += namesakes.len();
        }
        image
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

fn grid_symmetries(width: usize, height: usize) -> Vec<Symmetry> {
    let count = if width == height { 8 } else { 4 };
    let image = |symmetry: usize, square: usize| {
        let (column, row) = (square % width, square / width);
        let column = if symmetry & 1 == 0 { column } else { width - 1 - column };
        let row = if symmetry & 2 == 0 { row } else { height - 1 - row };
        if symmetry & 4 == 0 { row * width + column } else { column * width + row }
    };
    (0..count).map(|symmetry| (0..width * height).map(|at| image(symmetry, at)).collect()).collect()
}
