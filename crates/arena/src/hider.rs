//! Ways of placing the fleets that a benchmark fires at.

use anyhow::{Context, Result};
use battleship_core::{Fleet, Hunt, Placement, Setup, Square, SquareSet, Unit};
use battleship_engine::Level;
use clap::ValueEnum;
use rand::{RngExt, seq::IndexedRandom};
use serde::Serialize;

use crate::{
    player::{Player, squares_fired},
    series::Random,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Habit {
    /// Every legal fleet equally often
    Uniform,
    /// Units never touch, even at a corner
    Apart,
    /// Units never share a side, but may meet at a corner
    Corners,
    /// Every unit touches an edge of the grid
    Edges,
    /// A uniform fleet, kept for three games
    Kept,
    /// The smallest unit covers a corner square
    Cornered,
    /// One cornered fleet, in each of its mirror images in turn
    Mirrored,
    /// As Admiral hides, learning through a match where the shooter looks
    Admiral,
}

/// The fleets drawn in search of one with a habit, before the rules are taken to leave no room for it.
const TRIES: usize = 20_000;

/// Places the fleets of one match.
pub struct Hider {
    setup: Setup,
    habit: Habit,
    admiral: Player,
    earlier: Vec<Fleet>,
}

impl Hider {
    pub fn new(setup: Setup, habit: Habit) -> Self {
        Self { setup, habit, admiral: Player::new(Level::Admiral), earlier: Vec::new() }
    }

    pub fn hide(&self, random: &mut Random) -> Result<Fleet> {
        let (setup, played) = (self.setup, self.earlier.len());
        let mut such_that = |has_habit: &dyn Fn(&Fleet) -> bool| {
            (0..TRIES).map(|_| Fleet::random_in(setup, random)).find(has_habit)
        };
        let fleet = match self.habit {
            Habit::Kept if !played.is_multiple_of(3) => self.earlier.last().cloned(),
            Habit::Mirrored if played > 0 => mirrored(&self.earlier[0], played),
            Habit::Uniform | Habit::Kept => such_that(&|_| true),
            Habit::Apart => such_that(&|fleet| is_spaced(fleet, 2)),
            Habit::Corners => such_that(&|fleet| is_spaced(fleet, 1)),
            Habit::Cornered | Habit::Mirrored => such_that(&is_cornered),
            Habit::Edges => on_edges(setup, random),
            Habit::Admiral => Some(self.admiral.deploy(setup, random.random())),
        };
        fleet.with_context(|| format!("{setup} leaves too little room for that habit"))
    }

    /// Sees how its fleet was hunted. The shooter has no fleet here, so its own stands in; where
    /// Admiral hides depends on the shots alone.
    pub fn watch(&mut self, hunt: &Hunt) {
        self.admiral.learn(hunt.fleet(), squares_fired(hunt));
        self.earlier.push(hunt.fleet().clone());
    }
}

/// Whether the squared distance between any two units is more than `gap`.
fn is_spaced(fleet: &Fleet, gap: u32) -> bool {
    let is_near = |a: Square, b: Square| {
        let (across, down) = (a.column().abs_diff(b.column()), a.row().abs_diff(b.row()));
        u32::from(across).pow(2) + u32::from(down).pow(2) <= gap
    };
    let units: Vec<_> = fleet.units().collect();
    let squares = |&(unit, at): &(Unit, Placement)| unit.squares(fleet.setup().grid(), at);
    let touches_earlier = |nth: usize| {
        let mut earlier = units[..nth].iter().flat_map(squares);
        earlier.any(|a| squares(&units[nth]).any(|b| is_near(a, b)))
    };
    !(0..units.len()).any(touches_earlier)
}

fn is_cornered(fleet: &Fleet) -> bool {
    let grid = fleet.setup().grid();
    let smallest = fleet.units().last().into_iter();
    smallest
        .flat_map(|(unit, at)| unit.squares(grid, at))
        .any(|own| grid.neighbours(own).count() == 2)
}

/// The bits of `way` say whether to flip columns, flip rows, and on a square grid exchange them.
fn mirrored(fleet: &Fleet, way: usize) -> Option<Fleet> {
    let grid = fleet.setup().grid();
    let image = |square: Square| {
        let flip = |bit: usize, at: u8, size: u8| {
            i32::from(if way & bit == 0 { at } else { size - 1 - at })
        };
        let (column, row) =
            (flip(1, square.column(), grid.width()), flip(2, square.row(), grid.height()));
        let is_exchanged = way & 4 != 0 && grid.width() == grid.height();
        if is_exchanged { grid.square(row, column) } else { grid.square(column, row) }
    };
    let place = |(unit, at): (Unit, Placement)| {
        let wanted: SquareSet = unit.squares(grid, at).filter_map(image).collect();
        unit.placements(grid).into_iter().find(|&at| wanted == unit.squares(grid, at).collect())
    };
    Fleet::placed(fleet.setup(), &fleet.units().filter_map(place).collect::<Vec<_>>()).ok()
}

fn on_edges(setup: Setup, random: &mut Random) -> Option<Fleet> {
    let grid = setup.grid();
    let on_edge = |unit: &Unit| {
        let mut places = setup.placements(*unit);
        places.retain(|&at| unit.squares(grid, at).any(|own| grid.neighbours(own).count() < 4));
        places
    };
    let options: Vec<_> = setup.units().iter().map(on_edge).collect();
    (0..TRIES).find_map(|_| {
        let places: Vec<_> = options.iter().filter_map(|at| at.choose(random)).copied().collect();
        Fleet::placed(setup, &places).ok()
    })
}

/// Every legal fleet once, or `None` unless the setup has just three planes.
pub fn every_fleet(setup: Setup) -> Option<Vec<Fleet>> {
    let unit = match *setup.units() {
        [a, b, c] if a == b && b == c && setup.has_planes() => a,
        _ => return None,
    };
    let places = setup.placements(unit);
    let squares: Vec<SquareSet> =
        places.iter().map(|&at| unit.squares(setup.grid(), at).collect()).collect();
    let squares = &squares;
    let clear_of = |a: usize| (0..a).filter(move |&b| !squares[a].intersects(&squares[b]));
    let pairs = (0..places.len()).flat_map(|a| clear_of(a).map(move |b| (a, b)));
    let trios = pairs.flat_map(|(a, b)| clear_of(b).map(move |c| [a, b, c]));
    Some(trios.filter_map(|trio| Fleet::placed(setup, &trio.map(|at| places[at])).ok()).collect())
}

#[cfg(test)]
mod tests {
    use battleship_core::Mode;

    use super::*;

    #[test]
    fn every_fleet_of_planes_is_listed() {
        assert_eq!(every_fleet(Mode::Planes.setup()).unwrap().len(), 55_872);
        assert_eq!(every_fleet(Mode::Planes10.setup()).unwrap().len(), 66_816);
        assert!(every_fleet(Mode::Classic.setup()).is_none());
    }
}
