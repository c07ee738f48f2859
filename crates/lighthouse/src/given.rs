use battleship_core::{
    Facing::{self, Down, Left, Right, Up},
    Fleet, Square,
};

use crate::bits::Bits;

/// What a puzzle tells of one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Given {
    /// No ship.
    Water,
    /// Some part of a ship. The bend of a bent ship has no other name.
    Ship,
    /// A ship of one square.
    Single,
    /// A ship passes straight through, either across or down.
    Middle,
    /// An end of a ship that goes on below.
    Top,
    /// An end of a ship that goes on above.
    Bottom,
    /// An end of a ship that goes on to the right.
    Left,
    /// An end of a ship that goes on to the left.
    Right,
}

impl Given {
    /// Every kind.
    pub const ALL: [Self; 8] = [
        Self::Water,
        Self::Ship,
        Self::Single,
        Self::Middle,
        Self::Top,
        Self::Bottom,
        Self::Left,
        Self::Right,
    ];

    /// The name used in a puzzle's text.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Water => "water",
            Self::Ship => "ship",
            Self::Single => "single",
            Self::Middle => "middle",
            Self::Top => "top",
            Self::Bottom => "bottom",
            Self::Left => "left",
            Self::Right => "right",
        }
    }

    /// The most that can be told of that square of the fleet's sea.
    pub fn of(fleet: &Fleet, square: Square) -> Self {
        Self::among(fleet.squares().collect(), square)
    }

    /// The most that can be told of the square, where these are all the ship squares.
    pub(crate) fn among(ships: Bits, square: Square) -> Self {
        let own = Bits::of(square);
        if !own.meets(ships) {
            return Self::Water;
        }
        Self::joining(|side| own.step(side).meets(ships))
    }

    /// The name of a ship square whose ship goes on at just those sides.
    pub(crate) fn joining(is_joined: impl Fn(Facing) -> bool) -> Self {
        let fits =
            |way: &&[Facing]| Facing::ALL.iter().all(|side| way.contains(side) == is_joined(*side));
        Self::ALL.into_iter().find(|given| given.ways().iter().any(fits)).unwrap_or(Self::Ship)
    }

    /// Whether it is true of the square, where these are all the ship squares.
    pub(crate) fn holds(self, ships: Bits, square: Square) -> bool {
        if self == Self::Ship { ships.contains(square) } else { self == Self::among(ships, square) }
    }

    /// For each way that its ship may lie, the sides at which it goes on. A given with no shape
    /// has none.
    pub(crate) const fn ways(self) -> &'static [&'static [Facing]] {
        match self {
            Self::Water | Self::Ship => &[],
            Self::Single => &[&[]],
            Self::Middle => &[&[Left, Right], &[Up, Down]],
            Self::Top => &[&[Down]],
            Self::Bottom => &[&[Up]],
            Self::Left => &[&[Right]],
            Self::Right => &[&[Left]],
        }
    }
}
