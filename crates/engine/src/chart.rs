//! A mode's geometry as tables, so that the searches deal only in numbers and bits.

use std::{ops::Range, sync::OnceLock};

use battleship_core::{Facing, Fleet, Mode, Placement, Square, Unit};
use rand::RngExt;

use crate::{Random, squares::Squares};

/// An index into [`Chart::places`].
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
}

impl Place {
    /// Whether it lies along a row rather than a column.
    pub fn is_across(&self) -> bool {
        matches!(self.at.facing, Facing::Left | Facing::Right)
    }
}

/// A turn or reflection of the grid: where each square goes.
pub type Symmetry = Vec<usize>;

pub struct Chart {
    pub mode: Mode,
    pub width: usize,
    pub area: usize,
    pub places: Vec<Place>,
    /// Each unit's places. Units of one shape share theirs.
    pub units: Vec<Range<PlaceId>>,
    /// The identity first.
    pub symmetries: Vec<Symmetry>,
}

impl Chart {
    pub fn of(mode: Mode) -> &'static Self {
        static CHARTS: [OnceLock<Chart>; Mode::ALL.len()] = [const { OnceLock::new() }; _];
        CHARTS[mode as usize].get_or_init(|| Self::new(mode))
    }

    fn new(mode: Mode) -> Self {
        let mut places = Vec::new();
        let mut units = Vec::new();
        for twins in mode.units().chunk_by(|a, b| a.offsets(Facing::Up).eq(b.offsets(Facing::Up))) {
            let start = places.len();
            let placements = twins[0].placements(mode.grid());
            places.extend(placements.into_iter().map(|at| place(mode, twins[0], at)));
            units.extend(twins.iter().map(|_| start..places.len()));
        }
        let (width, area) = (mode.grid().width().into(), mode.grid().area());
        Self { mode, width, area, places, units, symmetries: symmetries(width, area / width) }
    }

    pub fn index(&self, square: Square) -> usize {
        self.mode.grid().index(square)
    }

    pub fn square(&self, index: usize) -> Square {
        self.mode.grid().square_at(index).expect("the engine numbers only squares of the grid")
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
        self.mode.units()[unit].size()
    }

    /// Like [`Fleet::random`], but from the tables, for drawing fleets by the thousand.
    pub fn random_fleet(&self, random: &mut Random) -> Vec<PlaceId> {
        loop {
            let mut taken = Squares::default();
            let attempt = self.units.iter().map(|places| {
                let id = random.random_range(places.clone());
                let is_free = !self.places[id].squares.intersects(taken);
                taken |= self.places[id].squares;
                is_free.then_some(id)
            });
            if let Some(fleet) = attempt.collect() {
                return fleet;
            }
        }
    }

    pub fn fleet(&self, places: &[PlaceId]) -> Fleet {
        let placements: Vec<_> = places.iter().map(|&id| self.places[id].at).collect();
        Fleet::new(self.mode, &placements).expect("the engine lays out only legal fleets")
    }

    /// The inverse of [`Chart::fleet`].
    pub fn places_of(&self, fleet: &Fleet) -> Vec<PlaceId> {
        let units = fleet.units().zip(&self.units);
        units
            .filter_map(|((_, at), ids)| ids.clone().find(|&id| self.places[id].at == at))
            .collect()
    }
}

fn place(mode: Mode, unit: Unit, at: Placement) -> Place {
    let grid = mode.grid();
    let reach = |steps: &[(i32, i32)]| -> Squares {
        let from = |square| steps.iter().filter_map(move |&step| grid.offset(square, step));
        unit.squares(grid, at).flat_map(from).map(|square| grid.index(square)).collect()
    };
    let squares = reach(&[(0, 0)]);
    let sides = reach(&Facing::ALL.map(Facing::step)) - squares;
    let corners = reach(&[(-1, -1), (1, -1), (-1, 1), (1, 1)]) - squares - sides;
    Place { at, head: grid.index(at.head), squares, sides, corners }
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
