//! The computer player on a command line.

mod accuracy;
mod bench;
mod chart;
mod checkout;
mod duel;
mod figures;
mod fleet_text;
mod hider;
mod lighthouse;
mod patrol;
mod player;
mod protocol;
mod puzzles;
mod report;
mod series;
mod stats;
mod voyage;
mod weapons;

use std::io;

use anyhow::{Context, Result};
use battleship_core::Mode;
use clap::{Parser, Subcommand};

use crate::{
    accuracy::Accuracy, bench::Bench, duel::Duel, figures::Figures, lighthouse::Lighthouse,
    patrol::PatrolCommand, puzzles::Puzzles, voyage::Voyage,
};

/// Referees, measures and compares the computer's levels.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// Print the results of bench, duel, accuracy, puzzles, voyage and patrol as JSON instead of a table
    #[arg(long, global = true)]
    json: bool,
    /// How many games to play at once [default: one for each core]
    #[arg(long, global = true)]
    threads: Option<usize>,
}

#[derive(Subcommand)]
enum Command {
    /// Speak the line protocol of docs/engine.md on standard input and output
    Engine,
    /// Measure the shots or turns that a level needs, and the time it takes
    Bench(Bench),
    /// Play two levels against each other
    Duel(Duel),
    /// Grade a level's shots as Review would
    Accuracy(Accuracy),
    /// Search an opening book afresh and rewrite its file, which takes minutes
    Book {
        /// planes or planes-10
        mode: Mode,
    },
    /// Measure the figures in docs/engine.md, rewrite them there, and redraw its chart
    Figures(Figures),
    /// Solve or deal puzzles of Battleship solitaire
    #[command(subcommand)]
    Lighthouse(Lighthouse),
    /// List, check or generate the daily puzzles
    #[command(subcommand)]
    Puzzles(Puzzles),
    /// List the missions of the Voyage, or measure how hard they are
    #[command(subcommand)]
    Voyage(Voyage),
    /// Play a patrol as text, or measure how hard Patrol is and what its gear is worth
    #[command(subcommand)]
    Patrol(PatrolCommand),
}

fn main() -> Result<()> {
    let Arguments { command, json, threads } = Arguments::parse();
    rayon::ThreadPoolBuilder::new().num_threads(threads.unwrap_or(0)).build_global()?;
    match command {
        Command::Engine => protocol::serve(io::stdin().lock(), io::stdout().lock()),
        Command::Bench(bench) => report::print(&bench.run()?, json),
        Command::Duel(duel) => report::print(&duel.run(), json),
        Command::Accuracy(accuracy) => report::print(&accuracy.run(), json),
        Command::Book { mode } => {
            eprintln!("Searching the book for {mode}…");
            let book = battleship_engine::search_book(mode).context("that mode has no book")?;
            checkout::rewrite(&format!("crates/engine/books/{mode}.txt"), &book)
        }
        Command::Figures(figures) => figures.run(),
        Command::Lighthouse(lighthouse) => lighthouse.run(),
        Command::Puzzles(puzzles) => puzzles.run(json),
        Command::Voyage(voyage) => voyage.run(json),
        Command::Patrol(patrol) => patrol.run(json),
    }
}
