//! Which shapes make up a fleet, and what each is called.

use std::cmp::Ordering;

use crate::{
    Class::{self, Battleship, Carrier, Cruiser, Destroyer, Frigate, Plane, Submarine},
    Setup, SetupError, Unit,
    fleet::shape::{
        LONGEST,
        Shape::{self, Line1, Line2, Line3, Line4, Line5, Plane10, Plane12},
    },
};

/// The most units in a fleet.
pub const MOST_UNITS: usize = 12;

/// The names in a fleet that has none of its own, smallest ship first.
const BY_SIZE: [Class; LONGEST] = [Submarine, Destroyer, Cruiser, Battleship, Carrier];

/// A fleet's units, largest first. It is an array so that a setup can be `Copy` and `const`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct UnitList {
    /// Those past `count` are always [`UnitList::EMPTY`]'s, so equal lists are equal arrays.
    units: [Unit; MOST_UNITS],
    count: u8,
}

impl UnitList {
    const EMPTY: Self = Self { units: [Unit::new(Submarine, Line1); _], count: 0 };

    pub const CLASSIC: Self = Self::EMPTY
        .with(1, Carrier, Line5)
        .with(1, Battleship, Line4)
        .with(1, Cruiser, Line3)
        .with(1, Submarine, Line3)
        .with(1, Destroyer, Line2);
    pub const PLANES_12: Self = Self::EMPTY.with(3, Plane, Plane12);
    pub const PLANES_10: Self = Self::EMPTY.with(3, Plane, Plane10);
    pub const RETRO: Self = Self::EMPTY
        .with(2, Carrier, Line5)
        .with(3, Cruiser, Line4)
        .with(2, Destroyer, Line3)
        .with(2, Frigate, Line2);

    /// Ships named by size. There may be up to [`MOST_UNITS`], and the largest must come first.
    pub const fn named_by_size(mut shapes: &[Shape]) -> Self {
        let mut list = Self::EMPTY;
        while let [shape, rest @ ..] = shapes {
            list = list.with(1, BY_SIZE[shape.size() - 1], *shape);
            shapes = rest;
        }
        list
    }

    /// Any fleet that a player may choose, from its shapes in any order.
    pub fn of_shapes(shapes: &[Shape]) -> Result<Self, SetupError> {
        let mut shapes = shapes.to_vec();
        shapes.sort();
        let mut neighbours = shapes.iter().zip(shapes.iter().skip(1)).filter(|(a, b)| a != b);
        match shapes[..] {
            [first, .., last] if first.is_plane() && first != last => Err(SetupError::MixedFleet),
            [first, ..] if first.is_plane() => {
                let is_allowed = Setup::PLANES.contains(&shapes.len());
                let list = || Self::EMPTY.with(shapes.len() as u8, Plane, first);
                is_allowed.then(list).ok_or(SetupError::PlaneCount)
            }
            [Line5, Line4, Line3, Line3, Line2] => Ok(Self::CLASSIC),
            _ if !Setup::SHIPS.contains(&shapes.len()) => Err(SetupError::ShipCount),
            _ => match neighbours.find(|(a, b)| a.size() == b.size()) {
                Some((shape, _)) => Err(SetupError::TwoShapes(shape.size() as u8)),
                None => Ok(Self::named_by_size(&shapes)),
            },
        }
    }

    /// Adds that many units to the end.
    const fn with(mut self, copies: u8, class: Class, shape: Shape) -> Self {
        let end = self.count + copies;
        while self.count < end {
            self.units[self.count as usize] = Unit::new(class, shape);
            self.count += 1;
        }
        self
    }

    pub const fn as_slice(&self) -> &[Unit] {
        self.units.split_at(self.count as usize).0
    }

    pub fn get(&self, index: usize) -> Option<Unit> {
        self.as_slice().get(index).copied()
    }

    pub fn iter(&self) -> impl Iterator<Item = Unit> + Clone {
        self.as_slice().iter().copied()
    }
}

/// The modes' fleets come first, and the rest by their smallest shapes. Lists that players see and
/// export are in this order.
impl Ord for UnitList {
    fn cmp(&self, other: &Self) -> Ordering {
        if self == other {
            return Ordering::Equal;
        }
        let of_modes = [Self::CLASSIC, Self::PLANES_12, Self::PLANES_10, Self::RETRO];
        let rank = |list| of_modes.iter().take_while(|&it| it != list).count();
        let [ours, theirs] =
            [self, other].map(|it| it.as_slice().iter().rev().map(|it| it.shape()));
        rank(self).cmp(&rank(other)).then_with(|| ours.cmp(theirs))
    }
}

impl PartialOrd for UnitList {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
