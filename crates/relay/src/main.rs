//! `cargo xtask serve --relay`, `cargo xtask relays` and the browser tests run this.

mod device;
mod habits;
mod probe;
mod serve;

use std::process::ExitCode;

use clap::Parser;

#[derive(Parser)]
#[command(about)]
enum Task {
    /// Run a relay that keeps its events in memory, and print its address
    Serve(serve::Options),
    /// Try each relay as a game would, and print a table
    Probe(probe::Options),
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    let outcome = match Task::parse() {
        Task::Serve(options) => serve::run(options).await,
        Task::Probe(options) => probe::run(&options).await,
    };
    outcome
        .inspect_err(|error| eprintln!("error: {error:#}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
