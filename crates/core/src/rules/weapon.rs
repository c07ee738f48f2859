//! The weapons, and the squares that each reaches.

use std::{iter, str::FromStr};

use crate::{Facing, Grid, Knowledge, Move, NotationError, Setup, ShotError, Square};

/// What a loaded side may spend its load on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Weapon {
    /// Strikes a square and its four neighbours.
    Bomb,
    /// Runs in from the edge until it hits.
    Torpedo,
    /// Counts the ship squares not yet hit in a 3×3 block, and takes no turn.
    Sonar,
}

impl Weapon {
    /// Every weapon, in the order that they are offered.
    pub const ALL: [Self; 3] = [Self::Bomb, Self::Torpedo, Self::Sonar];
    /// How many plain misses load one.
    pub const MISSES_TO_LOAD: u8 = 3;

    /// The lower-case name used in saves and in the line protocol.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Bomb => "bomb",
            Self::Torpedo => "torpedo",
            Self::Sonar => "sonar",
        }
    }

    /// Every way to aim it on that grid, row by row. Some may have nothing left to strike.
    pub fn aims(self, grid: Grid) -> Vec<Move> {
        let torpedoes = |from| {
            let inwards = Facing::ALL.into_iter().filter(move |&way| is_inwards(grid, from, way));
            inwards.map(move |way| Move::Torpedo(from, way))
        };
        match self {
            Self::Bomb => grid.squares().map(Move::Bomb).collect(),
            Self::Torpedo => grid.squares().flat_map(torpedoes).collect(),
            Self::Sonar => grid.squares().map(Move::Sonar).collect(),
        }
    }
}

impl FromStr for Weapon {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        NotationError::find(text, "weapon", Self::ALL, Self::id)
    }
}

impl Knowledge {
    /// The squares still open that a move reaches, in order: those that a volley or a bomb
    /// strikes, that a torpedo runs over if it hits nothing, or that a sonar counts. It does not
    /// ask whether a weapon is loaded.
    ///
    /// ```
    /// use battleship_core::{Knowledge, Square};
    ///
    /// let known = Knowledge::with_shots("7x7:3:islands=D1:armed".parse()?, &["B1 miss".parse()?])?;
    /// let run: [Square; 2] = ["A1".parse()?, "C1".parse()?];
    /// assert_eq!(known.footprint(&"torpedo A1 right".parse()?)?, run);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn footprint(&self, action: &Move) -> Result<Vec<Square>, ShotError> {
        let (setup, grid) = (self.setup(), self.setup().grid());
        let mut squares = match *action {
            Move::Volley(ref squares) => return self.check_all(squares).map(|()| squares.clone()),
            Move::GiveUp => return Ok(Vec::new()),
            Move::Bomb(aim) | Move::Torpedo(aim, _) | Move::Sonar(aim) if !grid.contains(aim) => {
                return Err(ShotError::OffBoard(aim));
            }
            Move::Bomb(centre) => cross(grid, centre),
            Move::Torpedo(from, way) if is_inwards(grid, from, way) => run(setup, from, way),
            Move::Torpedo(from, _) => return Err(ShotError::NotFromEdge(from)),
            Move::Sonar(centre) => grid.block(centre).collect(),
        };
        squares.retain(|&square| self.check(square).is_ok());
        if squares.is_empty() && action.takes_turn() {
            return Err(ShotError::NothingToStrike);
        }
        Ok(squares)
    }
}

fn cross(grid: Grid, centre: Square) -> Vec<Square> {
    let is_in_line = |it: &Square| it.row() == centre.row() || it.column() == centre.column();
    grid.block(centre).filter(is_in_line).collect()
}

fn is_inwards(grid: Grid, from: Square, way: Facing) -> bool {
    let (right, down) = way.step();
    grid.offset(from, (-right, -down)).is_none()
}

fn run(setup: Setup, from: Square, way: Facing) -> Vec<Square> {
    let line = iter::successors(Some(from), |&at| setup.grid().offset(at, way.step()));
    line.take_while(|&at| !setup.is_island(at)).collect()
}
