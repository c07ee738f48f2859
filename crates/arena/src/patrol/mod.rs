//! Patrol: playing it as text, and measuring it.

mod belief;
mod drawing;
mod gear;
mod play;
mod sailor;
mod table;
mod worth;

use anyhow::Result;
use clap::Subcommand;

use crate::report;

#[derive(Subcommand)]
pub enum PatrolCommand {
    /// Play these actions from a seed, and print how the patrol then stands
    Play(play::Play),
    /// Print how often a hasty and a careful player win with each boat
    Table(table::Measure),
    /// Print what each piece of gear is worth, and how often it is the right choice
    Gear(gear::Measure),
}

impl PatrolCommand {
    pub fn run(&self, json: bool) -> Result<()> {
        match self {
            Self::Play(play) => play.run(),
            Self::Table(measure) => report::print(&measure.run(), json),
            Self::Gear(measure) => report::print(&measure.run(), json),
        }
    }
}
