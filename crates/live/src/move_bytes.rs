//! Moves and reports as the bytes of a log.
//!
//! A volley and its answers take a byte a square, in both protocols. Any other move or report is
//! written as its text, so a new kind needs no new protocol.

use battleship_core::{Answer, Class, Grid, Move, Report, Shot, Square};

/// An answer's code is its place here.
const ANSWERS: [Answer; 9] = [
    Answer::Miss,
    Answer::Hit,
    Answer::Nose,
    Answer::Sunk(Class::Carrier),
    Answer::Sunk(Class::Battleship),
    Answer::Sunk(Class::Cruiser),
    Answer::Sunk(Class::Submarine),
    Answer::Sunk(Class::Destroyer),
    Answer::Sunk(Class::Frigate),
];
/// Added to an answer's code when its square follows, because the move did not name that square.
const WITH_SQUARE: u8 = 128;
/// Text follows. No grid has a square of this number.
const TEXT: u8 = 255;

pub fn write_move(grid: Grid, action: &Move) -> Vec<u8> {
    match action {
        Move::Volley(squares) => squares.iter().map(|&it| grid.index(it) as u8).collect(),
        other => [&[TEXT], other.to_string().as_bytes()].concat(),
    }
}

/// Giving up is no call, since it may be done out of turn. A log has it as its exit.
pub fn read_move(grid: Grid, bytes: &[u8]) -> Option<Move> {
    match bytes {
        [TEXT, text @ ..] => parse(text).filter(|it| !matches!(it, Move::Volley(_) | Move::GiveUp)),
        _ => bytes.iter().map(|&it| square(grid, it)).collect::<Option<_>>().map(Move::Volley),
    }
}

pub fn write_reports(grid: Grid, action: &Move, reports: &[Report]) -> Vec<u8> {
    let mut bytes = Vec::new();
    for (nth, report) in reports.iter().enumerate() {
        match report {
            Report::Square(shot) if action.targets().get(nth) == Some(&shot.square) => {
                bytes.push(code(shot.answer));
            }
            Report::Square(shot) => {
                bytes.extend([WITH_SQUARE + code(shot.answer), grid.index(shot.square) as u8]);
            }
            other => {
                let text = other.to_string();
                bytes.extend([TEXT, text.len() as u8]);
                bytes.extend(text.as_bytes());
            }
        }
    }
    bytes
}

pub fn read_reports(grid: Grid, action: &Move, mut bytes: &[u8]) -> Option<Vec<Report>> {
    let mut reports = Vec::new();
    while let Some(&first) = bytes.split_off_first() {
        reports.push(match first {
            ..WITH_SQUARE => shot(*action.targets().get(reports.len())?, first)?,
            WITH_SQUARE..TEXT => {
                shot(square(grid, *bytes.split_off_first()?)?, first - WITH_SQUARE)?
            }
            TEXT => {
                let length = usize::from(*bytes.split_off_first()?);
                parse(bytes.split_off(..length)?)?
            }
        });
    }
    Some(reports)
}

fn code(answer: Answer) -> u8 {
    ANSWERS.iter().position(|&it| it == answer).expect("every answer is listed") as u8
}

fn shot(square: Square, code: u8) -> Option<Report> {
    Some(Report::Square(Shot { square, answer: *ANSWERS.get(usize::from(code))? }))
}

fn square(grid: Grid, index: u8) -> Option<Square> {
    grid.square_at(index.into())
}

fn parse<T: std::str::FromStr>(text: &[u8]) -> Option<T> {
    str::from_utf8(text).ok()?.parse().ok()
}
