//! The outlines that a unit may have. A new shape is one more variant, and the compiler then
//! points at each question that must be answered for it.

use crate::Facing;

/// The most squares that a ship covers.
pub const LONGEST: usize = 5;

/// Columns right and rows down from the head, when facing up. The head comes first.
type Outline = &'static [(i32, i32)];

const LINE: Outline = &[(0, 0), (0, 1), (0, 2), (0, 3), (0, 4)];

#[rustfmt::skip]
const V: Outline = &[
    (0, 0),
    (0, 1), (1, 1),
];

#[rustfmt::skip]
const T: Outline = &[
             (0, 0),
    (-1, 1), (0, 1), (1, 1),
];

#[rustfmt::skip]
const U: Outline = &[
    (0, 0),         (2, 0),
    (0, 1), (1, 1), (2, 1),
];

#[rustfmt::skip]
const PLANE_12: Outline = &[
                      (0, 0),
    (-2, 1), (-1, 1), (0, 1), (1, 1), (2, 1),
             (-1, 2), (0, 2), (1, 2),
             (-1, 3), (0, 3), (1, 3),
];

#[rustfmt::skip]
const PLANE_10: Outline = &[
                      (0, 0),
    (-2, 1), (-1, 1), (0, 1), (1, 1), (2, 1),
                      (0, 2),
             (-1, 3), (0, 3), (1, 3),
];

/// The outline of a unit. They sort largest first, as in a fleet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Shape {
    /// The plane of 12 squares.
    Plane12,
    /// The traditional plane of 10 squares.
    Plane10,
    /// Five squares in a line.
    Line5,
    /// A row of three with both ends turned up. Its head is the left tip.
    U,
    /// Four squares in a line.
    Line4,
    /// A row of three with a square on its middle, which is its head.
    T,
    /// Three squares in a line.
    Line3,
    /// Three squares round a corner. Facing up it is an L, with its head at the top.
    V,
    /// Two squares.
    Line2,
    /// One square.
    Line1,
}

impl Shape {
    /// Every shape, largest first.
    pub const ALL: &[Self] = &[
        Self::Plane12,
        Self::Plane10,
        Self::Line5,
        Self::U,
        Self::Line4,
        Self::T,
        Self::Line3,
        Self::V,
        Self::Line2,
        Self::Line1,
    ];

    /// The straight ship of that length, if there is one.
    pub const fn line(length: u8) -> Option<Self> {
        match length {
            1 => Some(Self::Line1),
            2 => Some(Self::Line2),
            3 => Some(Self::Line3),
            4 => Some(Self::Line4),
            5 => Some(Self::Line5),
            _ => None,
        }
    }

    /// The bent ship of that size, if there is one.
    pub const fn bent(size: u8) -> Option<Self> {
        match size {
            3 => Some(Self::V),
            4 => Some(Self::T),
            5 => Some(Self::U),
            _ => None,
        }
    }

    /// How it is written in rules.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Plane12 => "plane",
            Self::Plane10 => "plane-10",
            Self::Line5 => "5",
            Self::U => "U",
            Self::Line4 => "4",
            Self::T => "T",
            Self::Line3 => "3",
            Self::V => "V",
            Self::Line2 => "2",
            Self::Line1 => "1",
        }
    }

    /// The number of squares it covers.
    pub const fn size(self) -> usize {
        self.outline().len()
    }

    /// Its squares when it faces up, as columns right and rows down from its head, the head first.
    pub const fn outline(self) -> &'static [(i32, i32)] {
        match self {
            Self::Plane12 => PLANE_12,
            Self::Plane10 => PLANE_10,
            Self::Line5 => LINE,
            Self::U => U,
            Self::Line4 => LINE.split_at(4).0,
            Self::T => T,
            Self::Line3 => LINE.split_at(3).0,
            Self::V => V,
            Self::Line2 => LINE.split_at(2).0,
            Self::Line1 => LINE.split_at(1).0,
        }
    }

    /// The ways it may face. No two of these cover the same squares.
    pub const fn facings(self) -> &'static [Facing] {
        match self {
            Self::Plane12 | Self::Plane10 | Self::U | Self::T | Self::V => &Facing::ALL,
            Self::Line5 | Self::Line4 | Self::Line3 | Self::Line2 => &[Facing::Left, Facing::Up],
            Self::Line1 => &[Facing::Left],
        }
    }

    /// Whether its squares all lie in one row or column.
    pub const fn is_straight(self) -> bool {
        match self {
            Self::Plane12 | Self::Plane10 | Self::U | Self::T | Self::V => false,
            Self::Line5 | Self::Line4 | Self::Line3 | Self::Line2 | Self::Line1 => true,
        }
    }

    /// Whether it is a plane's rather than a ship's.
    pub const fn is_plane(self) -> bool {
        matches!(self, Self::Plane12 | Self::Plane10)
    }
}
