/// What a rank adds to those before it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hardship {
    Whale,
    Fog,
    HostsPayNothing,
    Mine,
    LastShipPaysNothing,
    FewerSlots,
    Toll,
}

/// From the second rank on.
const HARDSHIPS: [Hardship; 7] = [
    Hardship::Whale,
    Hardship::LastShipPaysNothing,
    Hardship::Fog,
    Hardship::HostsPayNothing,
    Hardship::Mine,
    Hardship::FewerSlots,
    Hardship::Toll,
];

/// How hard a patrol is, from 1 to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(u8);

impl Rank {
    /// The one with no hardship.
    pub const FIRST: Self = Self(1);
    /// The one with every hardship.
    pub const LAST: Self = Self(HARDSHIPS.len() as u8 + 1);

    /// The rank with that number.
    pub fn new(number: u8) -> Option<Self> {
        Self::all().find(|rank| rank.0 == number)
    }

    /// Every rank, the easiest first.
    pub fn all() -> impl Iterator<Item = Self> {
        (Self::FIRST.0..=Self::LAST.0).map(Self)
    }

    /// Its number, which is also the key of its sentences.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// How many pieces of gear may be held.
    pub fn slots(self) -> usize {
        4 - usize::from(self.has(Hardship::FewerSlots))
    }

    pub(crate) fn has(self, hardship: Hardship) -> bool {
        HARDSHIPS[..usize::from(self.0 - 1)].contains(&hardship)
    }
}
