use serde::{Deserialize, Serialize};

/// The face that stands for a player in a live game. It is stored and sent as its number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Avatar(pub u8);

/// The files in `art/faces/`, by number. New ones go at the end.
const DRAWINGS: [&str; 9] =
    ["sailor", "captain", "pirate", "diver", "pilot", "cat", "parrot", "penguin", "whale"];

impl Avatar {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..DRAWINGS.len() as u8).map(Self)
    }

    /// One from a later release is drawn as the first.
    pub fn id(self) -> &'static str {
        DRAWINGS.get(usize::from(self.0)).unwrap_or(&DRAWINGS[0])
    }
}
