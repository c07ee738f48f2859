//! What a player asks for by a key or in the command field.

use battleship_core::{Command as Notation, Grid, NotationError};

use super::lettering::Lettering;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Notation(Notation),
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

#[derive(Clone, Debug, PartialEq)]
pub enum Misread {
    Unreadable,
    /// That square, as the player would write it.
    OffBoard(String),
    /// A column's letter is not of the alphabet that the grid shows.
    OtherAlphabet,
}

/// Reads what is typed in one language, on one grid.
#[derive(Clone, Copy)]
pub struct Reader {
    pub lettering: Lettering,
    /// The language's words with the English for each, in lower case: `fila=row,flota=fleet`.
    pub words: &'static str,
}

impl Reader {
    pub fn read(self, text: &str) -> Result<Command, Misread> {
        Command::parse(self.lettering.grid, &self.translate(text)?).map_err(|error| match error {
            NotationError::OffBoard(square) => Misread::OffBoard(self.lettering.respell(&square)),
            _ => Misread::Unreadable,
        })
    }

    /// Into English words and Latin columns.
    fn translate(self, text: &str) -> Result<String, Misread> {
        let text: Vec<_> = text.trim().to_lowercase().chars().collect();
        if let Some(command) = self.english(&text) {
            return Ok(command.to_owned());
        }
        let kind = |it: &char| (it.is_alphabetic(), it.is_numeric());
        let runs = text.chunk_by(|a, b| kind(a) == kind(b));
        // Each number has one column. A letter beyond those is a facing.
        let mut columns = runs.clone().filter(|run| run[0].is_numeric()).count();
        let mut translated = String::new();
        for run in runs {
            match (run, self.english(run)) {
                (&[letter], _) if letter.is_alphabetic() && columns > 0 => {
                    translated.push(self.lettering.read(letter).ok_or(Misread::OtherAlphabet)?);
                    columns -= 1;
                }
                ([_, _, ..], Some(word)) => translated.push_str(word),
                _ => translated.extend(run),
            }
        }
        Ok(translated)
    }

    fn english(self, word: &[char]) -> Option<&'static str> {
        let mut pairs = self.words.split(',').filter_map(|pair| pair.split_once('='));
        pairs.find(|(own, _)| own.chars().eq(word.iter().copied())).map(|(_, english)| english)
    }
}

impl Command {
    /// These words work in every language.
    fn parse(grid: Grid, text: &str) -> Result<Self, NotationError> {
        Ok(match text {
            "." | "。" | "last" | "上一轮" => Self::LastExchange,
            "," | "，" | "row" | "行" => Self::ReadRow(None),
            "=" | "fleet" | "fleets" | "剩余" => Self::ReadFleets,
            "?" | "？" | "help" | "帮助" => Self::ListKeys,
            "r" | "rotate" | "旋转" => Self::Rotate,
            "random" | "随机" => Self::Random,
            "clear" | "清空" => Self::Clear,
            "start" | "开始" => Self::Start,
            "!" | "！" | "fire" | "开火" => Self::Fire,
            _ => match text.strip_prefix("row").or(text.strip_prefix('行')) {
                Some(number) => {
                    Self::ReadRow(Some(grid.parse_square(&format!("A{number}"))?.row()))
                }
                None => Self::Notation(grid.parse_command(text)?),
            },
        })
    }
}
