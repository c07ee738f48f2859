//! The Voyage: listing its missions, and measuring how hard they are.

mod daring;
mod list;
mod sailor;
mod table;

use anyhow::Result;
use clap::Subcommand;

use crate::report;

#[derive(Subcommand)]
pub enum Voyage {
    /// Print every mission, in order
    List,
    /// Play the missions, and print how often each level wins and each star is earned
    Table(table::Measure),
}

impl Voyage {
    pub fn run(&self, json: bool) -> Result<()> {
        match self {
            Self::List => report::print(&list::missions(), json),
            Self::Table(measure) => report::print(&measure.run(), json),
        }
    }
}
