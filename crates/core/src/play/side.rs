use std::ops::{Index, IndexMut, Not};

use serde::{Deserialize, Serialize};

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Side {
    One,
    Two,
}

impl Side {
    /// Both sides, in order.
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];

    /// 0 or 1, for keeping a pair of things in an array.
    pub const fn index(self) -> usize {
        self as usize
    }
}

impl Not for Side {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }
}

/// One value for each side, stored as an array of two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct BySide<T>([T; 2]);

impl<T> BySide<T> {
    /// The values for [`Side::One`] and [`Side::Two`].
    pub const fn new(one: T, two: T) -> Self {
        Self([one, two])
    }

    /// Works out each side's value, [`Side::One`]'s first.
    pub fn from_fn(mut value: impl FnMut(Side) -> T) -> Self {
        Self::new(value(Side::One), value(Side::Two))
    }

    /// Changes each value, [`Side::One`]'s first.
    pub fn map<U>(self, mut change: impl FnMut(T) -> U) -> BySide<U> {
        let [one, two] = self.0;
        BySide::new(change(one), change(two))
    }

    /// Borrows each value.
    pub const fn as_ref(&self) -> BySide<&T> {
        BySide::new(&self.0[0], &self.0[1])
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self.0[side.index()]
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self.0[side.index()]
    }
}

impl<T> From<BySide<T>> for [T; 2] {
    fn from(values: BySide<T>) -> Self {
        values.0
    }
}
