//! Opening moves against planes, searched ahead of time more deeply than a move allows.
//!
//! A book has one position a line: the square to fire at, then the initials of the answers that
//! the book's own earlier shots got. Squares are in the standard orientation.

use std::fmt::Write;

use battleship_core::{Answer, Mode};

use super::planes::{self, Planes};
use crate::{
    geometry::Geometry,
    position::{Fired, Position},
};

/// The shots tried at each level of the search.
const WIDTHS: &[usize] = &[20, 8];

fn text(mode: Mode) -> Option<&'static str> {
    match mode {
        Mode::Planes => Some(include_str!("../../books/planes.txt")),
        Mode::Planes10 => Some(include_str!("../../books/planes-10.txt")),
        Mode::Classic | Mode::Retro => None,
    }
}

fn initial(answer: Answer) -> char {
    match answer {
        Answer::Miss => 'm',
        Answer::Hit | Answer::NamedHit(_) => 'h',
        Answer::Nose => 'n',
        Answer::Sunk(_) => 's',
    }
}

/// The book's move, if every shot so far was the book's too.
pub fn look_up(position: &Position) -> Option<usize> {
    let geometry = position.geometry;
    // Each position comes after the one that leads to it, so one pass finds them all.
    let mut lines = text(geometry.setup.mode()?)?
        .lines()
        .map(|line| line.split_once(' ').unwrap_or((line, "")));
    let mut shot_after = |answers: &str| {
        let (square, _) = lines.find(|&(_, key)| key == answers)?;
        Some(geometry.index(square.parse().ok()?))
    };
    let mut answers = String::new();
    for &Fired { square, answer } in &position.shots {
        shot_after(&answers).filter(|&expected| expected == square)?;
        answers.push(initial(answer));
    }
    shot_after(&answers)
}

/// Searches a mode's opening book afresh, which takes minutes, and returns the text of its file
/// in `books/`. `None` for a mode that has no book.
pub fn search_book(mode: Mode) -> Option<String> {
    text(mode)?;
    let mut book = String::new();
    extend(&mut book, &Position::empty(&Geometry::new(mode.setup())));
    Some(book)
}

fn extend(book: &mut String, position: &Position) {
    let fleets = &mut Planes::all(position);
    if fleets.len() <= planes::FEW_FLEETS {
        return;
    }
    let Some(square) = planes::search(position, fleets, WIDTHS) else { return };
    let answers: String = position.shots.iter().map(|shot| initial(shot.answer)).collect();
    let line = format!("{} {answers}", position.geometry.square(square));
    writeln!(book, "{}", line.trim_end()).expect("a string accepts any text");
    for answer in position.geometry.setup.answers() {
        extend(book, &position.after(square, answer));
    }
}
