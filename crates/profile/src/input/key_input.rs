//! Turns keys pressed outside the command field into squares and commands.

use battleship_core::{Command as Notation, Square};

use super::command::{Command, Misread, Reader};

#[derive(Default)]
pub struct KeyInput {
    typed: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Keyed {
    Select(Square),
    Command(Command),
    /// The start of a square.
    Pending,
    Misread(Misread),
}

/// What a key means on the board, from a `KeyboardEvent`'s `key` and `code`. One that types nothing
/// of use here, as a Cyrillic letter does in English, means what a US keyboard has in its place.
pub fn meaning<'a>(reader: Reader, key: &'a str, code: &'a str) -> &'a str {
    let is_foreign = match key.chars().collect::<Vec<_>>()[..] {
        [letter] if letter.is_alphabetic() && reader.lettering.has_two_alphabets() => false,
        [letter] => !letter.is_ascii_alphanumeric() && !" .,=?!/".contains(letter),
        _ => matches!(key, "Process" | "Dead" | "Unidentified"),
    };
    match code {
        _ if !is_foreign => key,
        "Period" => ".",
        "Comma" => ",",
        _ => code.strip_prefix("Key").or(code.strip_prefix("Digit")).unwrap_or(key),
    }
}

impl KeyInput {
    pub fn reset(&mut self) {
        self.typed.clear();
    }

    /// `key` is as in a `KeyboardEvent`. Where R rotates, column R is reached number first: `7r`.
    pub fn press(&mut self, reader: Reader, key: &str, r_rotates: bool) -> Option<Keyed> {
        let keyed = match key {
            "Escape" => Keyed::Command(Command::Cancel),
            // The focus is on some other square than the one meant, as on A1 after A11.
            "Enter" | " " if !self.typed.is_empty() => match self.read(reader) {
                Keyed::Select(_) => return None,
                Keyed::Misread(misread) => Keyed::Misread(misread),
                _ => Keyed::Misread(Misread::Unreadable),
            },
            "." | "," | "=" | "?" | "!" => Keyed::Command(reader.read(key).ok()?),
            _ if key.chars().count() != 1 || !key.chars().all(char::is_alphanumeric) => {
                return None;
            }
            _ if r_rotates && !self.is_number() && reader.read(key) == Ok(Command::Rotate) => {
                Keyed::Command(Command::Rotate)
            }
            _ => return Some(self.spell(reader, key)),
        };
        self.reset();
        Some(keyed)
    }

    fn spell(&mut self, reader: Reader, key: &str) -> Keyed {
        self.typed.push_str(key);
        let keyed = self.read(reader);
        let is_giving_up = || reader.read(&(self.typed.clone() + key)) == Ok(GIVE_UP);
        match keyed {
            Keyed::Command(_) => self.reset(),
            Keyed::Pending if !self.is_number() && !is_giving_up() => self.typed = key.to_owned(),
            _ => {}
        }
        keyed
    }

    fn read(&self, reader: Reader) -> Keyed {
        let is_one_square = self.typed.chars().filter(|it| it.is_alphabetic()).count() == 1;
        match reader.read(&self.typed) {
            Ok(Command::Notation(Notation::Square(square))) => Keyed::Select(square),
            Ok(GIVE_UP) => Keyed::Command(GIVE_UP),
            Err(misread) if is_one_square && misread != Misread::Unreadable => {
                Keyed::Misread(misread)
            }
            _ => Keyed::Pending,
        }
    }

    fn is_number(&self) -> bool {
        self.typed.parse::<u8>().is_ok()
    }
}

const GIVE_UP: Command = Command::Notation(Notation::GiveUp);
