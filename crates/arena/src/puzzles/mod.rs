//! The daily puzzles: making them, listing them, and proving them a second time.

mod check;
mod generate;
mod grades;
mod lines;
mod list;
mod positions;

use anyhow::Result;
use clap::Subcommand;

use crate::report;

#[derive(Subcommand)]
pub enum Puzzles {
    /// Print every puzzle that ships, in the order of its days
    List,
    /// Print a try that wins a puzzle, and one that loses it
    Lines(lines::Lines),
    /// Prove the puzzles that ship, by a search that shares nothing with the engine's
    Check(check::Check),
    /// Find new puzzles in played games, and print them as crates/puzzles/puzzles.txt has them
    Generate(generate::Generate),
}

impl Puzzles {
    pub fn run(&self, json: bool) -> Result<()> {
        match self {
            Self::List => report::print(&list::shipped()?, json),
            Self::Lines(lines) => report::print(&lines.run(), json),
            Self::Check(check) => report::print(&check.run()?, json),
            Self::Generate(generate) => generate.run(),
        }
    }
}
