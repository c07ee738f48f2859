//! The outlines that a unit may have. A new shape is one more variant, and the compiler then
//! points at each question that must be answered for it.

use crate::Facing;

/// The most squares that a ship covers.
pub const LONGEST: usize = 5;

/// Columns right and rows down from the head, when facing up. The head comes first.
type Outline = &'static [(i32, i32)];

const LINE: Outline = &[(0, 0), (0, 1), (0, 2), (0, 3), (0, 4)];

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

/// Largest first, as in a fleet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Shape {
    Plane12,
    Plane10,
    Line5,
    Line4,
    Line3,
    Line2,
    Line1,
}

impl Shape {
    /// The straight ship of a length from 1 to [`LONGEST`].
    pub const fn line(length: u8) -> Self {
        [Self::Line1, Self::Line2, Self::Line3, Self::Line4, Self::Line5][length as usize - 1]
    }

    pub const fn outline(self) -> Outline {
        match self {
            Self::Plane12 => PLANE_12,
            Self::Plane10 => PLANE_10,
            Self::Line5 => LINE,
            Self::Line4 => LINE.split_at(4).0,
            Self::Line3 => LINE.split_at(3).0,
            Self::Line2 => LINE.split_at(2).0,
            Self::Line1 => LINE.split_at(1).0,
        }
    }

    /// No two of these cover the same squares.
    pub const fn facings(self) -> &'static [Facing] {
        match self {
            Self::Plane12 | Self::Plane10 => &Facing::ALL,
            Self::Line5 | Self::Line4 | Self::Line3 | Self::Line2 => &[Facing::Left, Facing::Up],
            Self::Line1 => &[Facing::Left],
        }
    }

    pub const fn is_straight(self) -> bool {
        match self {
            Self::Plane12 | Self::Plane10 => false,
            Self::Line5 | Self::Line4 | Self::Line3 | Self::Line2 | Self::Line1 => true,
        }
    }
}
