//! Reading an export, however it has been saved since.

use super::stored::{self, EXPORT_FORMAT, Unreadable};
use crate::{progress::player_record::Entry, store::profile::Profile};

pub const MAX_BYTES: usize = 10_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImportError {
    TooLarge,
    Unopenable,
    NotAnExport,
    /// It is an export, but no longer in Unicode.
    WrongEncoding,
    Damaged,
    /// Holds the game's position in the file, from one.
    IllegalGame(usize),
    Newer,
    /// It would overwrite something that a newer version stored.
    NewerHere,
    NoRoom,
}

/// Reads a file and replays every game in it.
pub fn read(bytes: &[u8]) -> Result<Profile, ImportError> {
    if bytes.len() > MAX_BYTES {
        return Err(ImportError::TooLarge);
    }
    let text = match text_of(bytes) {
        Some(text) if text.contains(EXPORT_FORMAT) => text,
        None if String::from_utf8_lossy(bytes).contains(EXPORT_FORMAT) => {
            return Err(ImportError::WrongEncoding);
        }
        _ => return Err(ImportError::NotAnExport),
    };
    // Editors may leave a byte-order mark in front, and old ones an end-of-file mark behind.
    let json = text.trim_matches(|c: char| c == '\u{feff}' || c.is_control());
    let profile: Profile = stored::decode(json).map_err(|cause| match cause {
        Unreadable::Damaged => ImportError::Damaged,
        Unreadable::Newer => ImportError::Newer,
    })?;
    match profile.record.games().iter().position(Entry::is_damaged) {
        Some(index) => Err(ImportError::IllegalGame(index + 1)),
        None => Ok(profile),
    }
}

/// Decodes UTF-8 or UTF-16. JSON starts with an ASCII character, which gives away the byte order.
fn text_of(bytes: &[u8]) -> Option<String> {
    let code_unit: fn([u8; 2]) -> u16 = match bytes {
        [0xff, 0xfe, ..] | [_, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, ..] => u16::from_be_bytes,
        _ => {
            return match str::from_utf8(bytes) {
                Ok(text) => Some(text.to_owned()),
                // A file that stops in mid-character was cut short, which the parser will say.
                Err(error) => {
                    error.error_len().is_none().then(|| String::from_utf8_lossy(bytes).into_owned())
                }
            };
        }
    };
    char::decode_utf16(bytes.as_chunks().0.iter().copied().map(code_unit)).map(Result::ok).collect()
}
