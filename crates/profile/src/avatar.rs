use battleship_voyage::Sea;
use serde::{Deserialize, Serialize};

/// The face that stands for a player in a live game. It is stored and sent as its number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Avatar(pub u8);

/// The files in `art/faces/`, by number. The Voyage's five hosts have the numbers after these.
const DRAWINGS: [&str; 9] =
    ["sailor", "captain", "pirate", "diver", "pilot", "cat", "parrot", "penguin", "whale"];

impl Avatar {
    /// Those that every player has.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..DRAWINGS.len() as u8).map(Self)
    }

    /// The animal that hosts the sea, which winning its duel earns.
    pub fn of_host(sea: Sea) -> Self {
        Self(DRAWINGS.len() as u8 + sea as u8)
    }

    pub fn host(self) -> Option<Sea> {
        Sea::ALL.into_iter().find(|&sea| Self::of_host(sea) == self)
    }

    /// One from a later release is drawn as the first.
    pub fn id(self) -> &'static str {
        DRAWINGS.get(usize::from(self.0)).unwrap_or(&DRAWINGS[0])
    }
}
