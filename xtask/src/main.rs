//! The project's commands. Each one first fetches whatever tools it lacks.

mod browser;
mod seal;
mod shell;
mod shrink;
mod split;
mod tools;

use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, ValueEnum};

use shell::Shell;

#[derive(Clone, Copy, Parser)]
#[command(bin_name = "cargo xtask", about)]
enum Task {
    /// Build the site, serve it, and rebuild it when a file changes
    Serve {
        /// Let phones on the same network open it
        #[arg(long)]
        lan: bool,
        /// The port to listen on
        #[arg(long, default_value_t = 8080)]
        port: u16,
    },
    /// Write the release site to dist/
    Build,
    /// Run every check: formatting, lints, types, native tests and browser tests
    Test,
    /// Play a whole game, with a reload and an offline start, in WebKit and Firefox
    Browsers,
    /// Measure the figures in docs/engine.md and docs/performance.md
    Bench {
        /// Measure only this part
        part: Option<Part>,
    },
    /// Finish a staged build; Trunk calls this
    #[command(hide = true)]
    Seal,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    /// Loading, taps and the worker, in Chromium
    Site,
    /// The computer's strength and speed, natively
    Engine,
}

fn main() -> ExitCode {
    let outcome = run(Task::parse(), &mut Shell::new());
    outcome
        .inspect_err(|error| eprintln!("error: {error:#}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn run(task: Task, shell: &mut Shell) -> Result<()> {
    match task {
        Task::Serve { lan, port } => serve(shell, lan, port),
        Task::Build => build(shell),
        Task::Test => test(shell),
        Task::Browsers => browsers(shell),
        Task::Bench { part } => bench(shell, part),
        Task::Seal => seal::staged_site(shell),
    }
}

fn serve(shell: &mut Shell, lan: bool, port: u16) -> Result<()> {
    tools::for_building(shell)?;
    let address = if lan { "0.0.0.0" } else { "127.0.0.1" };
    shell.step(
        &format!("Building (minutes, the first time), then serving http://127.0.0.1:{port}/"),
        &format!("trunk serve --release --address {address} --port {port}"),
    )
}

fn build(shell: &mut Shell) -> Result<()> {
    tools::for_building(shell)?;
    shell.step("Building the site into dist/ (minutes, the first time)", "trunk build --release")
}

fn test(shell: &mut Shell) -> Result<()> {
    const CLIPPY: &str = "cargo clippy --locked --all-targets";
    const WASM: &str = "--target wasm32-unknown-unknown -p battleship -p battleship-worker";

    tools::for_checking(shell)?;
    shell.step("Checking Rust formatting", "cargo fmt --all --check")?;
    shell.step("Linting and type-checking the scripts", "npm run --silent check")?;
    shell.step("Linting Rust", &format!("{CLIPPY} --workspace -- -D warnings"))?;
    shell.step("Linting Rust for the browser", &format!("{CLIPPY} {WASM} -- -D warnings"))?;
    shell.step("Running the native tests", "cargo test --locked --workspace")?;
    build(shell)?;
    shell.set("SITE_URL", "https://example.com/next");
    shell.step(
        "Building it again, to test an update",
        "trunk build --release --dist target/next-site",
    )?;
    shell.step("Building the arena, to referee the worker", "cargo build -p battleship-arena")?;
    browser::chromium(shell)?;
    shell.step("Running the browser tests", "npx playwright test --project=tests")
}

fn browsers(shell: &mut Shell) -> Result<()> {
    build(shell)?;
    tools::node_packages(shell)?;
    browser::webkit_and_firefox(shell)?;
    shell.step("Playing in WebKit and Firefox", "npx playwright test --project=browsers")
}

fn bench(shell: &mut Shell, only: Option<Part>) -> Result<()> {
    if only != Some(Part::Engine) {
        build(shell)?;
        tools::node_packages(shell)?;
        browser::chromium(shell)?;
        shell.step("Measuring the site", "npx playwright test --project=bench --workers 1")?;
    }
    if only != Some(Part::Site) {
        let figures = "cargo run --profile arena -p battleship-arena -- figures";
        shell.step("Measuring the engine (tens of minutes)", figures)?;
    }
    Ok(())
}
