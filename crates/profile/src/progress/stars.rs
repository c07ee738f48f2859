/// For a game against the computer, a hunt or a puzzle.
pub const MOST_STARS: u8 = 3;
