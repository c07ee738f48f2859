use std::ops::BitOr;

/// A set of a mission's three [goals](crate::Mission::goals). Stars add up over tries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Stars(u8);

impl Stars {
    /// No goal met.
    pub const NONE: Self = Self(0);
    /// All three.
    pub const ALL: Self = Self(0b111);

    pub(crate) fn of([win, second, dare]: [bool; 3]) -> Self {
        Self(u8::from(win) | u8::from(second) << 1 | u8::from(dare) << 2)
    }

    /// The stars that are in either.
    #[must_use]
    pub const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// How many there are.
    pub const fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the goal at that position, from zero, has been met.
    pub const fn has(self, goal: usize) -> bool {
        goal < 3 && self.0 >> goal & 1 == 1
    }

    /// One bit for each goal, the first lowest.
    pub const fn to_bits(self) -> u8 {
        self.0
    }

    /// The inverse of [`Stars::to_bits`].
    pub fn from_bits(bits: u8) -> Option<Self> {
        (bits <= Self::ALL.0).then_some(Self(bits))
    }
}

impl BitOr for Stars {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.union(other)
    }
}
