use std::ops::RangeInclusive;

use crate::{
    Answer, Class, Grid, Placement, SetupError, Shape, Square, SquareSet, Unit,
    fleet::{
        shape::LONGEST,
        unit_list::{MOST_UNITS, UnitList},
    },
};

/// What a shooter is told beyond hit or miss, which also decides what must be hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Announce {
    /// The shot that completes a ship names it. Every square is vital.
    Sinkings,
    /// A shot at a unit's head destroys it and says so. Only heads are vital.
    Noses,
    /// Nothing more. Every square is vital.
    Nothing,
}

/// How near each other units may lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Spacing {
    /// Side by side, if they like.
    MayTouch,
    /// With no contact, even at a corner.
    Apart,
}

/// A grid with any islands, a fleet that fits on it, its spacing, what is announced, and whether
/// there are weapons: all of the rules but how turns are taken.
///
/// ```
/// use battleship_core::{Announce, Setup, SetupError, Spacing};
///
/// let setup = Setup::ships(7, 7, &[2, 3, 4], Spacing::Apart, Announce::Sinkings)?;
/// assert_eq!(setup.to_string(), "7x7:4,3,2:apart");
/// assert_eq!("5x5:5,5,5,1:apart".parse::<Setup>(), Err(SetupError::DoesNotFit));
/// # Ok::<(), SetupError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Setup {
    pub(crate) unit_list: UnitList,
    pub(crate) grid: Grid,
    pub(crate) spacing: Spacing,
    pub(crate) announce: Announce,
    pub(crate) islands: SquareSet,
    pub(crate) names_hits: bool,
    pub(crate) is_armed: bool,
}

impl Setup {
    /// The widths and heights that [`Setup::ships`] takes.
    pub const SIDES: RangeInclusive<u8> = 5..=12;
    /// The numbers of ships that it takes.
    pub const SHIPS: RangeInclusive<usize> = 1..=MOST_UNITS;
    /// The lengths of ship that it takes.
    pub const LENGTHS: RangeInclusive<u8> = 1..=LONGEST as u8;
    /// The numbers of planes that [`Setup::builder`] takes.
    pub const PLANES: RangeInclusive<usize> = 1..=3;

    /// A game of straight ships with these lengths, in any order. [`Setup::builder`] makes the rest.
    pub fn ships(
        width: u8,
        height: u8,
        lengths: &[u8],
        spacing: Spacing,
        announce: Announce,
    ) -> Result<Self, SetupError> {
        Self::checked_grid(width, height)?;
        let shapes: Option<Vec<_>> = lengths.iter().copied().map(Shape::line).collect();
        let shapes = shapes.ok_or(SetupError::ShipLength)?;
        if announce == Announce::Noses {
            return Err(SetupError::ShipsWithNoses);
        }
        let builder = Self::builder(width, height, &shapes);
        builder.spacing(spacing).silent(announce == Announce::Nothing).build()
    }

    /// The most islands that a grid of this size may have: a third of it.
    pub const fn most_islands(width: u8, height: u8) -> usize {
        Grid::new(width, height).area() / 3
    }

    /// A grid that a player may choose.
    pub(crate) fn checked_grid(width: u8, height: u8) -> Result<Grid, SetupError> {
        let is_allowed = Self::SIDES.contains(&width) && Self::SIDES.contains(&height);
        is_allowed.then_some(Grid::new(width, height)).ok_or(SetupError::GridSize)
    }

    /// For the tables of modes and presets, which the tests validate.
    pub(crate) const fn trusted(
        grid: Grid,
        unit_list: UnitList,
        spacing: Spacing,
        announce: Announce,
    ) -> Self {
        Self {
            unit_list,
            grid,
            spacing,
            announce,
            islands: SquareSet::EMPTY,
            names_hits: false,
            is_armed: false,
        }
    }

    /// The board.
    pub const fn grid(self) -> Grid {
        self.grid
    }

    /// The squares where no unit lies and no shot falls.
    pub const fn islands(self) -> SquareSet {
        self.islands
    }

    /// Whether the square is one of [`Setup::islands`].
    pub fn is_island(self, square: Square) -> bool {
        self.islands.contains(square)
    }

    /// Whether the square is on the grid and no island, so that units and shots may use it.
    pub fn is_open(self, square: Square) -> bool {
        self.grid.contains(square) && !self.islands.contains(square)
    }

    /// Whether the unit may face that way and lies wholly on open squares.
    pub(crate) fn has_room(self, unit: Unit, at: Placement) -> bool {
        unit.fits(self.grid, at) && self.is_clear_of_islands(unit, at)
    }

    /// Every place where the unit lies wholly on open squares, in the order of
    /// [`Unit::placements`].
    pub fn placements(self, unit: Unit) -> Vec<Placement> {
        let mut places = unit.placements(self.grid);
        places.retain(|&at| self.is_clear_of_islands(unit, at));
        places
    }

    fn is_clear_of_islands(self, unit: Unit, at: Placement) -> bool {
        self.islands.is_empty() || unit.squares(self.grid, at).all(|own| self.is_open(own))
    }

    /// The fleet, largest first. Elsewhere a unit is known by its position here.
    pub fn units(self) -> Vec<Unit> {
        self.unit_list.iter().collect()
    }

    /// The shape of each of [`Setup::units`].
    pub fn shapes(self) -> Vec<Shape> {
        self.unit_list.iter().map(Unit::shape).collect()
    }

    /// The unit at that position in [`Setup::units`].
    ///
    /// # Panics
    ///
    /// If the fleet has no such position.
    pub fn unit(self, index: usize) -> Unit {
        self.unit_list.get(index).expect("the fleet has that unit")
    }

    /// How many units the fleet has.
    pub fn unit_count(self) -> usize {
        self.unit_list.as_slice().len()
    }

    /// How near each other units may lie.
    pub const fn spacing(self) -> Spacing {
        self.spacing
    }

    /// What a shooter is told.
    pub const fn announce(self) -> Announce {
        self.announce
    }

    /// Whether every hit tells which ship it struck.
    pub const fn names_hits(self) -> bool {
        self.names_hits
    }

    /// Whether misses load weapons.
    pub const fn is_armed(self) -> bool {
        self.is_armed
    }

    /// Whether its units are planes rather than ships.
    pub const fn has_planes(self) -> bool {
        matches!(self.unit_list.as_slice(), [first, ..] if matches!(first.class(), Class::Plane))
    }

    /// How many vital squares must be hit to win.
    pub fn vital_squares(self) -> usize {
        match self.announce {
            Announce::Noses => self.unit_count(),
            Announce::Sinkings | Announce::Nothing => self.unit_list.iter().map(Unit::size).sum(),
        }
    }

    /// Whether a shot with this answer brings the win nearer.
    pub fn is_vital(self, answer: Answer) -> bool {
        if self.announce == Announce::Noses { answer == Answer::Nose } else { answer.struck() }
    }

    /// Every answer that can be given, once each.
    pub fn answers(self) -> impl Iterator<Item = Answer> {
        let mut answers = vec![Answer::Miss];
        if self.names_hits {
            let long = self.unit_list.iter().filter(|unit| unit.size() > 1);
            answers.extend(long.map(|unit| Answer::NamedHit(unit.class())));
        } else {
            answers.push(Answer::Hit);
        }
        answers.extend(self.unit_list.iter().filter_map(|unit| self.last_answer(unit)));
        answers.dedup();
        answers.into_iter()
    }

    /// Whether the answer is among [`Setup::answers`].
    pub(crate) fn may_answer(self, answer: Answer) -> bool {
        let mut units = self.unit_list.iter();
        match answer {
            Answer::Miss => true,
            Answer::Hit => !self.names_hits,
            Answer::NamedHit(class) => {
                self.names_hits && units.any(|unit| unit.class() == class && unit.size() > 1)
            }
            Answer::Sunk(_) | Answer::Nose => {
                units.any(|unit| self.last_answer(unit) == Some(answer))
            }
        }
    }

    /// The answer that announces the end of a unit, if any does.
    pub(crate) fn last_answer(self, unit: Unit) -> Option<Answer> {
        match self.announce {
            Announce::Sinkings => Some(Answer::Sunk(unit.class())),
            Announce::Noses => Some(Answer::Nose),
            Announce::Nothing => None,
        }
    }

    /// The squares that a unit lying there denies to the others.
    pub(crate) fn claim(self, unit: Unit, at: Placement) -> SquareSet {
        let squares: SquareSet = unit.squares(self.grid, at).collect();
        if self.spacing == Spacing::Apart { squares.with_ring() } else { squares }
    }
}
