//! The letters that a player reads and types for a grid's columns. Saves and links keep to Latin.

use battleship_core::{Grid, Square};

const LATIN: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

#[derive(Clone, Copy)]
pub struct Lettering {
    pub grid: Grid,
    /// The language's own letters, in capitals.
    alphabet: &'static str,
}

impl Lettering {
    pub fn new(grid: Grid, alphabet: &'static str) -> Self {
        Self { grid, alphabet }
    }

    /// A grid that is too wide for the language's letters has Latin ones.
    pub fn letters(self) -> impl Iterator<Item = char> {
        let is_enough = self.alphabet.chars().nth(usize::from(self.grid.width()) - 1).is_some();
        if is_enough { self.alphabet } else { LATIN }.chars()
    }

    pub fn name(self, square: Square) -> String {
        self.respell(&square.to_string())
    }

    /// A square's name in Latin, which may be off the board, as the player reads it.
    pub fn respell(self, latin: &str) -> String {
        let own = |letter| self.letters().zip(LATIN.chars()).find(|&(_, it)| it == letter);
        latin.chars().map(|letter| own(letter).map_or(letter, |(own, _)| own)).collect()
    }

    /// Whether the player may be thinking in either of two alphabets.
    pub fn has_two_alphabets(self) -> bool {
        self.alphabet != LATIN
    }

    /// The Latin letter of the column that a typed letter names.
    ///
    /// One of the other alphabet names none, since it could be meant by its place, its look or its
    /// sound: Latin B is second like Б but looks like В, and D is fourth like Г but sounds like Д.
    /// Only A is the same in every way.
    pub fn read(self, typed: char) -> Option<char> {
        let is_typed = |letter: char| letter.to_lowercase().eq(typed.to_lowercase());
        if !self.has_two_alphabets() {
            return Some(typed);
        }
        let mut pairs = self.letters().zip(LATIN.chars()).chain([('A', 'A'), ('А', 'A')]);
        pairs.find(|&(own, _)| is_typed(own)).map(|(_, latin)| latin)
    }
}
