//! The puzzles that ship, with what the engine proves of each.

use anyhow::{Context, Result};
use battleship_core::{Mode, Shot, Square};
use battleship_puzzles::{Collection, Puzzle, Weekday};
use serde::Serialize;

use super::{generate::prove, grades::GRADES};
use crate::report::{Report, Table};

#[derive(Serialize)]
pub struct Listing(Vec<Listed>);

#[derive(Serialize)]
struct Listed {
    mode: Mode,
    shots: Vec<Shot>,
    shells: usize,
    weekday: &'static str,
    spare: usize,
    fleets: usize,
    first_shots: Vec<Square>,
    likeliest_fails: bool,
}

pub fn shipped() -> Result<Listing> {
    let listed = |(weekday, puzzle): (Weekday, Puzzle)| {
        let position = puzzle.position();
        let proof =
            prove(&position).with_context(|| format!("no proof of {}", puzzle.to_line()))?;
        Ok(Listed {
            mode: puzzle.mode(),
            shots: position.shots().to_vec(),
            shells: puzzle.shells(),
            weekday: GRADES[weekday.index()].day,
            spare: proof.spare,
            fleets: proof.fleets,
            first_shots: proof.first_shots,
            likeliest_fails: proof.likeliest_fails,
        })
    };
    Collection::shipped().all().map(listed).collect::<Result<_>>().map(Listing)
}

impl Report for Listing {
    fn table(&self) -> Table {
        let mut table =
            Table::new(&["Puzzle", "Day", "Mode", "Shells", "Spare", "Fleets", "First shots"]);
        for (number, it) in (1_u32..).zip(&self.0) {
            let first_shots: Vec<_> = it.first_shots.iter().map(Square::to_string).collect();
            let figures = [it.shells, it.spare, it.fleets].map(|figure| figure.to_string());
            let cells = [it.weekday.to_owned(), it.mode.to_string()].into_iter().chain(figures);
            table.add(&number.to_string(), cells.chain([first_shots.join(" ")]));
        }
        table
    }
}
