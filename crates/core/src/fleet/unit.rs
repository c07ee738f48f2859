use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{Command, Grid, NotationError, Square, fleet::shape::Shape, serde_as_text};

/// What a unit is called. Its size depends on the fleet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Class {
    Carrier,
    Battleship,
    Cruiser,
    Submarine,
    Destroyer,
    Frigate,
    Plane,
}

impl Class {
    const ALL: [Self; 7] = [
        Self::Carrier,
        Self::Battleship,
        Self::Cruiser,
        Self::Submarine,
        Self::Destroyer,
        Self::Frigate,
        Self::Plane,
    ];

    /// The lower-case name used in saves and in the line protocol.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Carrier => "carrier",
            Self::Battleship => "battleship",
            Self::Cruiser => "cruiser",
            Self::Submarine => "submarine",
            Self::Destroyer => "destroyer",
            Self::Frigate => "frigate",
            Self::Plane => "plane",
        }
    }
}

impl FromStr for Class {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        NotationError::find(text, "unit", Self::ALL, Self::id)
    }
}

/// Where a bow or nose points. Straight ships face only left (lying across) or up (lying down),
/// and a ship of one square faces left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Facing {
    Up = 0,
    Right = 1,
    Down = 2,
    Left = 3,
}

impl Facing {
    /// Clockwise from up.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// One square this way, as columns right and rows down.
    pub const fn step(self) -> (i32, i32) {
        self.turn((0, -1))
    }

    /// Turns an offset drawn facing up so that it faces this way.
    const fn turn(self, (right, down): (i32, i32)) -> (i32, i32) {
        match self {
            Self::Up => (right, down),
            Self::Right => (-down, right),
            Self::Down => (-right, -down),
            Self::Left => (down, -right),
        }
    }

    /// The lower-case name used in saves and in the line protocol.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Up => "up",
            Self::Right => "right",
            Self::Down => "down",
            Self::Left => "left",
        }
    }
}

/// Where a unit lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Placement {
    /// A straight ship's top or left end, a tip of a bent one, or a plane's nose.
    pub head: Square,
    /// The way the head points; the rest of the unit trails behind it.
    pub facing: Facing,
}

impl Placement {
    /// A placement, not yet checked against any unit or grid.
    pub const fn new(head: Square, facing: Facing) -> Self {
        Self { head, facing }
    }
}

impl fmt::Display for Placement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.head, self.facing.id())
    }
}

impl FromStr for Placement {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match Grid::LARGEST.parse_command(text)? {
            Command::Heading(placement) => Ok(placement),
            _ => Err(NotationError::Unreadable),
        }
    }
}

serde_as_text!(Placement);

/// One member of a fleet: a name and a shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Unit {
    class: Class,
    shape: Shape,
}

impl Unit {
    pub(crate) const fn new(class: Class, shape: Shape) -> Self {
        Self { class, shape }
    }

    /// Its outline.
    pub const fn shape(self) -> Shape {
        self.shape
    }

    /// Whether its squares all lie in one row or column.
    pub const fn is_straight(self) -> bool {
        self.shape.is_straight()
    }

    /// What it is called.
    pub const fn class(self) -> Class {
        self.class
    }

    /// The number of squares it covers.
    pub const fn size(self) -> usize {
        self.shape.size()
    }

    /// The ways it may face, in the order that rotating visits them.
    pub const fn facings(self) -> &'static [Facing] {
        self.shape.facings()
    }

    /// Its squares as columns right and rows down from its head, the head first.
    pub fn offsets(self, facing: Facing) -> impl Iterator<Item = (i32, i32)> {
        self.shape.outline().iter().map(move |&offset| facing.turn(offset))
    }

    /// The squares of the grid that it covers there, the head first.
    pub fn squares(self, grid: Grid, at: Placement) -> impl Iterator<Item = Square> {
        self.offsets(at.facing).filter_map(move |offset| grid.offset(at.head, offset))
    }

    /// Whether it covers the square when it lies there.
    pub fn covers(self, at: Placement, square: Square) -> bool {
        self.squares(Grid::LARGEST, at).any(|own| own == square)
    }

    /// Whether it may face that way and lies wholly on the grid.
    pub fn fits(self, grid: Grid, at: Placement) -> bool {
        self.facings().contains(&at.facing) && self.squares(grid, at).count() == self.size()
    }

    /// Every place where it fits on a grid with no islands. Daily fleets depend on this order.
    pub fn placements(self, grid: Grid) -> Vec<Placement> {
        grid.squares()
            .flat_map(|head| self.facings().iter().map(move |&facing| Placement { head, facing }))
            .filter(|&at| self.fits(grid, at))
            .collect()
    }
}
