//! Ways of placing the fleets that a benchmark fires at.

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
    /// As Admiral hides, learning through a match where the shooter looks
    Admiral,
}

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

    pub fn hide(&self, random: &mut Random) -> Fleet {
        match (self.habit, self.earlier.last()) {
            (Habit::Kept, Some(last)) if !self.earlier.len().is_multiple_of(3) => last.clone(),
            (Habit::Uniform | Habit::Kept, _) => Fleet::random_in(self.setup, random),
            (Habit::Apart, _) => spaced(self.setup, 2, random),
            (Habit::Corners, _) => spaced(self.setup, 1, random),
            (Habit::Edges, _) => on_edges(self.setup, random),
            (Habit::Admiral, _) => self.admiral.deploy(self.setup, random.random()),
        }
    }

    /// Sees how its fleet was hunted. The shooter has no fleet here, so its own stands in; where
    /// Admiral hides depends on the shots alone.
    pub fn watch(&mut self, hunt: &Hunt) {
        self.admiral.learn(hunt.fleet(), squares_fired(hunt));
        self.earlier.push(hunt.fleet().clone());
    }
}

/// A fleet in which the squared distance between any two units is more than `gap`.
fn spaced(setup: Setup, gap: u32, random: &mut Random) -> Fleet {
    let is_near = |a: Square, b: Square| {
        let (across, down) = (a.column().abs_diff(b.column()), a.row().abs_diff(b.row()));
        u32::from(across).pow(2) + u32::from(down).pow(2) <= gap
    };
    loop {
        let fleet = Fleet::random_in(setup, random);
        let units: Vec<_> = fleet.units().collect();
        let squares = |&(unit, at): &(Unit, Placement)| unit.squares(setup.grid(), at);
        let touches_earlier = |nth: usize| {
            let mut earlier = units[..nth].iter().flat_map(squares);
            earlier.any(|a| squares(&units[nth]).any(|b| is_near(a, b)))
        };
        if !(0..units.len()).any(touches_earlier) {
            return fleet;
        }
    }
}

fn on_edges(setup: Setup, random: &mut Random) -> Fleet {
    let grid = setup.grid();
    let on_edge = |unit: &Unit| {
        let mut places = unit.placements(grid);
        places.retain(|&at| unit.squares(grid, at).any(|own| grid.neighbours(own).count() < 4));
        places
    };
    let options: Vec<_> = setup.units().iter().map(on_edge).collect();
    loop {
        let places: Vec<_> = options.iter().filter_map(|at| at.choose(random)).copied().collect();
        if let Ok(fleet) = Fleet::placed(setup, &places) {
            return fleet;
        }
    }
}

/// Every legal fleet once, or `None` unless the setup has just three units, all alike.
pub fn every_fleet(setup: Setup) -> Option<Vec<Fleet>> {
    let unit = match *setup.units() {
        [a, b, c] if a == b && b == c => a,
        _ => return None,
    };
    let places = unit.placements(setup.grid());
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
