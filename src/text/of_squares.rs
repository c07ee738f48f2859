//! Squares as the language writes and reads them.

use battleship_core::{Grid, Square};
use battleship_profile::input::{
    command::{Misread, Reader},
    lettering::Lettering,
};

use super::t;

/// Enough to show which alphabet is meant.
const LETTERS_SHOWN: usize = 4;

pub fn lettering(grid: Grid) -> Lettering {
    Lettering::new(grid, t!(column_letters))
}

pub fn reader(grid: Grid) -> Reader {
    Reader { lettering: lettering(grid), words: t!(typed_words) }
}

pub fn square(grid: Grid, square: Square) -> String {
    lettering(grid).name(square)
}

pub fn squares(grid: Grid, squares: &[Square]) -> String {
    squares.iter().map(|&it| square(grid, it)).collect::<Vec<_>>().join(t!(comma))
}

/// `form` says what should have been typed.
pub fn misread(grid: Grid, misread: Misread, form: &str) -> String {
    match misread {
        Misread::Unreadable => form.to_owned(),
        Misread::OffBoard(square) => t!(off_board, square),
        Misread::OtherAlphabet => {
            let letters = lettering(grid).letters().take(LETTERS_SHOWN).map(String::from);
            t!(other_alphabet, letters = letters.collect::<Vec<_>>().join(t!(comma)))
        }
    }
}
