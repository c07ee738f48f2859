//! Opening moves against planes, searched ahead of time more deeply than a move allows.
//!
//! A book has one position a line: the square to fire at, then the initials of the answers that
//! the book's own earlier shots got. Squares are as a [`View`](crate::view::View) turns them.

use std::fmt::Write;

use battleship_core::{Answer, Mode};

use super::planes::{self, Suspect};
use crate::{chart::Chart, position::Position};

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
        Answer::Hit => 'h',
        Answer::Nose => 'n',
        Answer::Sunk(_) => 's',
    }
}

/// The book's move, if every shot so far was the book's too.
pub fn look_up(position: &Position) -> Option<usize> {
    let chart = position.chart;
    // Each position comes after the one that leads to it, so one pass finds them all.
    let mut lines =
        text(chart.mode)?.lines().map(|line| line.split_once(' ').unwrap_or((line, "")));
    let mut shot_after = |answers: &str| {
        let (square, _) = lines.find(|&(_, key)| key == answers)?;
        Some(chart.index(square.parse().ok()?))
    };
    let mut answers = String::new();
    for &(square, answer) in &position.shots {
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
    extend(&mut book, &Position::empty(Chart::of(mode)));
    Some(book)
}

fn extend(book: &mut String, position: &Position) {
    let fleets = &mut Suspect::all(position);
    if fleets.len() <= planes::FEW_FLEETS {
        return;
    }
    let Some(square) = planes::search(position, fleets, WIDTHS) else { return };
    let answers: String = position.shots.iter().map(|&(_, answer)| initial(answer)).collect();
    let line = format!("{} {answers}", position.chart.square(square));
    writeln!(book, "{}", line.trim_end()).expect("a string accepts any text");
    for answer in position.chart.mode.answers() {
        let shots = [&position.shots[..], &[(square, answer)]].concat();
        extend(book, &Position::new(position.chart, shots));
    }
}
