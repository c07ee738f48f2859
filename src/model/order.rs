//! What a player asks for by a key or in the command field.

use battleship_core::{Command, Grid, NotationError, Square};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order {
    Command(Command),
    LastExchange,
    /// That row, counted from zero, or the cursor's.
    ReadRow(Option<u8>),
    ReadFleets,
    ListKeys,
    Rotate,
    Random,
    Clear,
    Start,
    /// At what has been aimed at.
    Fire,
    Cancel,
}

impl Order {
    /// Reads the command field. The words of both languages work in either.
    pub fn parse(grid: Grid, text: &str) -> Result<Self, NotationError> {
        let word = text.trim().to_ascii_lowercase();
        Ok(match word.as_str() {
            "." | "。" | "last" | "上一轮" => Self::LastExchange,
            "," | "，" | "row" | "行" => Self::ReadRow(None),
            "=" | "fleet" | "fleets" | "剩余" => Self::ReadFleets,
            "?" | "？" | "help" | "帮助" => Self::ListKeys,
            "r" | "rotate" | "旋转" => Self::Rotate,
            "random" | "随机" => Self::Random,
            "clear" | "清空" => Self::Clear,
            "start" | "开始" => Self::Start,
            "!" | "！" | "fire" | "开火" => Self::Fire,
            _ => match word.strip_prefix("row").or(word.strip_prefix('行')) {
                Some(number) => {
                    Self::ReadRow(Some(grid.parse_square(&format!("A{number}"))?.row()))
                }
                None => Self::Command(grid.parse_command(text)?),
            },
        })
    }
}

/// Turns keys pressed outside the command field into squares and orders.
#[derive(Default)]
pub struct Typist {
    typed: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Keyed {
    Select(Square),
    Order(Order),
    OffBoard(String),
    /// The start of a square.
    Pending,
    /// Enter, after something that names no square.
    Unfinished,
}

/// What a key means on the board, from a `KeyboardEvent`'s `key` and `code`. One that types nothing
/// of use here, as on a Cyrillic layout, means what a US keyboard has in its place.
pub fn meaning<'a>(key: &'a str, code: &'a str) -> &'a str {
    let is_foreign = match key.chars().collect::<Vec<_>>()[..] {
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

impl Typist {
    pub fn reset(&mut self) {
        self.typed.clear();
    }

    /// `key` is as in a `KeyboardEvent`. Where R rotates, column R is reached number first: `7r`.
    pub fn press(&mut self, grid: Grid, key: &str, r_rotates: bool) -> Option<Keyed> {
        let after_number = self.typed.parse::<u8>().is_ok();
        let order = match key {
            "Escape" => Order::Cancel,
            "r" | "R" if r_rotates && !after_number => Order::Rotate,
            // The focus is on some other square than the one meant, as on A1 after A11.
            "Enter" | " " => {
                if self.typed.is_empty() || grid.parse_square(&self.typed).is_ok() {
                    return None;
                }
                let keyed = self.off_board(grid).map_or(Keyed::Unfinished, Keyed::OffBoard);
                self.reset();
                return Some(keyed);
            }
            "." | "," | "=" | "?" | "!" => Order::parse(grid, key).ok()?,
            _ if key.chars().count() == 1 && key.chars().all(char::is_alphanumeric) => {
                return Some(self.spell(grid, key));
            }
            _ => return None,
        };
        self.reset();
        Some(Keyed::Order(order))
    }

    fn spell(&mut self, grid: Grid, key: &str) -> Keyed {
        self.typed.push_str(key);
        if let Some(square) = self.off_board(grid) {
            return Keyed::OffBoard(square);
        }
        match grid.parse_command(&self.typed) {
            Ok(Command::Square(square)) => Keyed::Select(square),
            Ok(Command::GiveUp) => {
                self.reset();
                Keyed::Order(Order::Command(Command::GiveUp))
            }
            _ => {
                if !self.typed.eq_ignore_ascii_case("qq") && self.typed.parse::<u8>().is_err() {
                    self.typed = key.to_owned();
                }
                Keyed::Pending
            }
        }
    }

    fn off_board(&self, grid: Grid) -> Option<String> {
        let is_one_square = self.typed.bytes().filter(u8::is_ascii_alphabetic).count() == 1;
        match grid.parse_command(&self.typed) {
            Err(NotationError::OffBoard(square)) if is_one_square => Some(square),
            _ => None,
        }
    }
}
