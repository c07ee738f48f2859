//! Moves and reports as the bytes of a log.
//!
//! A volley and its answers take a byte a square, in both protocols. Protocol 2 adds weapons, counts
//! and named hits.

use battleship_core::{Answer, Class, Facing, Grid, Move, Report, Shot, Square};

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
/// Added to the code of a ship's sinking, for a hit that names that ship.
const NAMED: u8 = 16;
/// Added to a sonar's count.
const COUNT: u8 = 32;
/// Protocol 2 lets any report come as this, a length and its text.
const TEXT: u8 = 255;

/// A weapon is one of these and then its square. No grid has squares of such numbers.
const BOMB: u8 = 240;
const SONAR: u8 = 241;
/// Its facing is added.
const TORPEDO: u8 = 244;

pub fn write_move(grid: Grid, action: &Move) -> Vec<u8> {
    let index = |square| grid.index(square) as u8;
    match *action {
        Move::Volley(ref squares) => squares.iter().copied().map(index).collect(),
        Move::Bomb(centre) => vec![BOMB, index(centre)],
        Move::Torpedo(from, way) => vec![TORPEDO + way as u8, index(from)],
        Move::Sonar(centre) => vec![SONAR, index(centre)],
        Move::GiveUp => Vec::new(),
    }
}

/// Giving up is no call, since it may be done out of turn. A log has it as its exit.
pub fn read_move(grid: Grid, bytes: &[u8]) -> Option<Move> {
    let square = |index: u8| grid.square_at(index.into());
    match *bytes {
        [BOMB, centre] => square(centre).map(Move::Bomb),
        [SONAR, centre] => square(centre).map(Move::Sonar),
        [code @ TORPEDO..=u8::MAX, from] => {
            Some(Move::Torpedo(square(from)?, *Facing::ALL.get(usize::from(code - TORPEDO))?))
        }
        _ => bytes.iter().copied().map(square).collect::<Option<_>>().map(Move::Volley),
    }
}

/// No square is written, since both sides know the move's footprint.
pub fn write_reports(reports: &[Report]) -> Vec<u8> {
    let write = |report: &Report| match *report {
        Report::Square(shot) => code(shot.answer),
        Report::Sonar { count, .. } => COUNT + count,
    };
    reports.iter().map(write).collect()
}

pub fn read_reports(action: &Move, footprint: &[Square], mut bytes: &[u8]) -> Option<Vec<Report>> {
    let mut reports = Vec::new();
    while let Some(&byte) = bytes.split_off_first() {
        reports.push(match byte {
            ..COUNT => {
                Shot { square: *footprint.get(reports.len())?, answer: answer(byte)? }.into()
            }
            COUNT..TEXT => {
                Report::Sonar { centre: *action.targets().first()?, count: byte - COUNT }
            }
            TEXT => {
                let length = usize::from(*bytes.split_off_first()?);
                str::from_utf8(bytes.split_off(..length)?).ok()?.parse().ok()?
            }
        });
    }
    Some(reports)
}

fn code(answer: Answer) -> u8 {
    match answer {
        Answer::NamedHit(class) => NAMED + code(Answer::Sunk(class)),
        _ => ANSWERS.iter().position(|&it| it == answer).expect("every answer is listed") as u8,
    }
}

fn answer(code: u8) -> Option<Answer> {
    let listed = *ANSWERS.get(usize::from(code % NAMED))?;
    if code < NAMED { Some(listed) } else { listed.class().map(Answer::NamedHit) }
}
