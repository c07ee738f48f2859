//! Battleship solitaire: solving puzzles, and dealing them.

use std::io::{self, BufRead, Write};

use anyhow::{Result, ensure};
use battleship_lighthouse::{Budget, Deal, Grade, Size, Twist, count};
use clap::{Subcommand, value_parser};
use serde::Serialize;
use serde_json::json;

#[derive(Subcommand)]
pub enum Lighthouse {
    /// Read puzzles, one a line, and print the answers and grade of each as JSON
    Solve {
        /// Stop counting at this many answers
        #[arg(long, value_name = "N", default_value_t = 2, value_parser = value_parser!(u64).range(1..))]
        most: u64,
    },
    /// Print puzzles of straight ships, one a line
    Deal {
        /// 6, 8 or 10
        #[arg(long, default_value = "8", value_parser = read_size)]
        size: Size,
        /// easy, normal, tricky or hard
        #[arg(long, default_value = "normal", value_parser = read_grade)]
        grade: Grade,
        /// How many puzzles
        #[arg(long, default_value_t = 1)]
        count: u64,
        /// The same seed deals the same puzzles
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
}

#[derive(Serialize)]
struct Solved {
    answers: u64,
    /// The ship squares of one answer, sorted as text.
    ships: Vec<String>,
    grade: Option<Grade>,
}

impl Lighthouse {
    pub fn run(&self) -> Result<()> {
        let mut output = io::stdout().lock();
        match *self {
            Self::Solve { most } => solve_each(io::stdin().lock(), output, most),
            Self::Deal { size, grade, count, seed } => (0..count).try_for_each(|nth| {
                // Neighbouring seeds must not deal the same puzzles a line apart.
                let seed = seed.wrapping_add(nth << 32);
                Ok(writeln!(
                    output,
                    "{}",
                    Deal { size, grade, twist: Twist::Plain, seed }.puzzle()
                )?)
            }),
        }
    }
}

/// A bad line gets a line of output too, so that the rest stay in step.
fn solve_each(input: impl BufRead, mut output: impl Write, most: u64) -> Result<()> {
    let mut refused = 0;
    for (number, line) in (1_u64..).zip(input.split(b'\n')) {
        let line = line?;
        let line = String::from_utf8_lossy(&line);
        let line = line.trim_start_matches('\u{feff}').trim();
        if line.is_empty() {
            continue;
        }
        match solve(line, most) {
            Ok(solved) => writeln!(output, "{}", serde_json::to_string(&solved)?)?,
            Err(error) => {
                refused += 1;
                eprintln!("line {number}: {error}");
                writeln!(output, "{}", json!({ "error": error.to_string() }))?;
            }
        }
    }
    ensure!(refused == 0, "{refused} of the lines could not be solved");
    Ok(())
}

fn solve(line: &str, most: u64) -> Result<Solved> {
    let count = count(&line.parse()?, most, Budget::LONG)?;
    let squares = count.fleet.iter().flat_map(battleship_core::Fleet::squares);
    let mut ships: Vec<_> = squares.map(|square| square.to_string()).collect();
    ships.sort();
    Ok(Solved { answers: count.answers, ships, grade: count.grade })
}

fn read_size(text: &str) -> Result<Size, &'static str> {
    text.parse().ok().and_then(Size::with_side).ok_or("the sizes are 6, 8 and 10")
}

fn read_grade(text: &str) -> Result<Grade, &'static str> {
    Grade::find(&text.to_ascii_lowercase()).ok_or("the grades are easy, normal, tricky and hard")
}
