//! Writing an export, and reading it however it has been saved or mailed since.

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
    /// A mail broke it into lines, and they cannot be joined for sure.
    Wrapped,
    /// Holds the game's position in the file, from one.
    IllegalGame(usize),
    Newer,
    /// It would overwrite something that a newer version stored.
    NewerHere,
    NoRoom,
}

/// The text has no space or `>`, so that no mail's wrapping or quoting can be taken for part of it.
pub fn write(profile: &Profile) -> String {
    stored::encode(profile).replace(' ', r"\u0020").replace('>', r"\u003e")
}

/// Reads the text, and replays every game in it.
pub fn read(text: &str) -> Result<Profile, ImportError> {
    if text.len() > MAX_BYTES {
        return Err(ImportError::TooLarge);
    }
    if !text.replace(['\r', '\n', '>', ' '], "").contains(EXPORT_FORMAT) {
        return Err(ImportError::NotAnExport);
    }
    let json = without_surroundings(text);
    let is_indented = json.chars().nth(1).is_some_and(char::is_whitespace);
    let profile = if is_indented || !json.contains('\n') { decode(json) } else { unwrap(json) }?;
    match profile.record.games().iter().position(Entry::is_damaged) {
        Some(index) => Err(ImportError::IllegalGame(index + 1)),
        None => Ok(profile),
    }
}

/// Refuses an export that was not in Unicode, by the text that its file of that size gave.
pub fn check_encoding(text: &str, file_size: usize) -> Result<(), ImportError> {
    // A byte that makes no sense becomes a mark of three bytes. One at the end was merely cut off.
    let has_lost_letters = text.trim_end_matches(char::REPLACEMENT_CHARACTER).len() > file_size;
    // UTF-16 without its byte-order mark reads as letters between zeros.
    let has_zeros = text.trim_matches('\0').contains('\0');
    if (has_lost_letters || has_zeros) && text.replace('\0', "").contains(EXPORT_FORMAT) {
        return Err(ImportError::WrongEncoding);
    }
    Ok(())
}

/// Without a mail's greeting and signature, or the marks that editors leave.
fn without_surroundings(text: &str) -> &str {
    let text = text.find('{').map_or(text, |start| &text[start..]);
    text.rfind('}').map_or(text, |end| &text[..=end])
}

/// A mail breaks a line anywhere, or in place of a space, which exports up to version 3 have.
fn unwrap(json: &str) -> Result<Profile, ImportError> {
    let lines = json.lines().map(|line| line.trim_start_matches(['>', ' ']).trim_end());
    let lines: Vec<_> = lines.collect();
    match (decode(&lines.concat()), decode(&lines.join(" "))) {
        (Ok(one), Ok(other)) if one != other => Err(ImportError::Wrapped),
        (Ok(profile), _) | (_, Ok(profile)) => Ok(profile),
        (Err(ImportError::Damaged), _) => Err(ImportError::Wrapped),
        (Err(cause), _) => Err(cause),
    }
}

fn decode(json: &str) -> Result<Profile, ImportError> {
    stored::decode(json).map_err(|cause| match cause {
        Unreadable::Damaged if !stored::has_newer_part(json) => ImportError::Damaged,
        _ => ImportError::Newer,
    })
}
