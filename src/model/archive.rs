//! The export file: everything that a browser holds.

use battleship_core::Mode;
use serde::{Deserialize, Serialize};

use super::{
    daily::Dailies,
    document::{self, Document, Unreadable},
    logbook::Logbook,
    memory::Memory,
    session::Session,
    settings::Settings,
    solver::Worksheet,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Archive {
    /// Always [`Archive::FORMAT`].
    pub format: String,
    pub record: Logbook,
    pub dailies: Dailies,
    pub settings: Settings,
    pub solver: Option<Worksheet>,
    pub memories: Vec<(Mode, Memory)>,
    pub saves: Vec<Session>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImportError {
    TooLarge,
    Unopenable,
    NotAnExport,
    Damaged,
    /// Holds the game's position in the file, from one.
    IllegalGame(usize),
    Newer,
    NoRoom,
}

impl Document for Archive {
    fn is_sound(&self) -> bool {
        self.format == Self::FORMAT
            && self.record.is_sound()
            && self.memories.iter().all(|(_, memory)| memory.is_sound())
            && self.saves.iter().all(Session::is_sound)
    }
}

impl Archive {
    pub const FORMAT: &str = "battleship-export";
    pub const MAX_BYTES: usize = 10_000_000;

    /// Reads a file and replays every game in it.
    pub fn read(bytes: &[u8]) -> Result<Self, ImportError> {
        if bytes.len() > Self::MAX_BYTES {
            return Err(ImportError::TooLarge);
        }
        let text = text_of(bytes).filter(|text| text.contains(Self::FORMAT));
        let text = text.ok_or(ImportError::NotAnExport)?;
        // Editors may leave a byte-order mark in front, and old ones an end-of-file mark behind.
        let json = text.trim_matches(|c: char| c == '\u{feff}' || c.is_control());
        let archive: Self = document::decode(json).map_err(|cause| match cause {
            Unreadable::Damaged => ImportError::Damaged,
            Unreadable::Newer => ImportError::Newer,
        })?;
        match archive.record.games().iter().position(|entry| entry.finished().is_none()) {
            Some(index) => Err(ImportError::IllegalGame(index + 1)),
            None => Ok(archive),
        }
    }
}

/// Decodes UTF-8 or UTF-16. JSON starts with an ASCII character, which gives away the byte order.
fn text_of(bytes: &[u8]) -> Option<String> {
    let code_unit: fn([u8; 2]) -> u16 = match bytes {
        [0xff, 0xfe, ..] | [_, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, ..] => u16::from_be_bytes,
        _ => return String::from_utf8(bytes.to_vec()).ok(),
    };
    char::decode_utf16(bytes.as_chunks().0.iter().copied().map(code_unit)).map(Result::ok).collect()
}
