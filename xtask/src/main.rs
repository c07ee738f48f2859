//! The project's commands. Each one first fetches whatever tools it lacks.

mod art;
mod browser;
mod html;
mod locales;
mod post_build;
mod relays;
mod shell;
mod sizes;
mod split;
mod tools;
mod wasm;

use std::process::ExitCode;

use anyhow::{Result, bail};
use clap::{Parser, ValueEnum};

use shell::{Shell, run, say};

/// The client runs only in a browser, so it is linted for that and tested there.
const NATIVE: &str = "--workspace --exclude battleship";

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about)]
enum Task {
    /// Serve a debug build of the site, and rebuild it when a file changes
    Serve {
        /// Let phones on the same network open it
        #[arg(long)]
        lan: bool,
        /// The port to listen on
        #[arg(long, default_value_t = 8080)]
        port: u16,
        /// Carry live games through a relay of its own, on the next port, and not the public ones
        #[arg(long)]
        relay: bool,
        /// Serve the release build, which is as small and quick as players get it but slow to build
        #[arg(long)]
        release: bool,
    },
    /// Write the release site to dist/, and print its sizes
    Build,
    /// Run every check, or one part of them
    Test {
        /// Run only this part
        part: Option<Checks>,
        /// Passed on to `cargo test` or to Playwright: a test's name; a spec file, or `-g TITLE`
        #[arg(trailing_var_arg = true, allow_hyphen_values = true, requires = "part")]
        filter: Vec<String>,
    },
    /// Play a whole game, with a reload and an offline start, in WebKit and two Firefoxes, and a live one
    Browsers,
    /// Measure the figures in docs/engine.md and docs/performance.md
    Bench {
        /// Measure only this part
        part: Option<Part>,
    },
    /// Try each relay as a live game would, and print a table
    Relays {
        /// Without any, those in relays.txt, which are other people's
        addresses: Vec<String>,
    },
    /// Finish a staged build; Trunk calls this
    #[command(hide = true)]
    PostBuild,
}

#[derive(Clone, Copy, ValueEnum)]
enum Checks {
    /// Formatting, lints, types and the browser floor
    Lint,
    /// The Rust tests
    Native,
    /// The built site, in Chromium
    Browser,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    /// Loading, taps and the worker, in Chromium
    Site,
    /// The computer's strength and speed, natively
    Engine,
}

fn main() -> ExitCode {
    let outcome = perform(Task::parse(), &mut Shell::new());
    outcome
        .inspect_err(|error| eprintln!("error: {error:#}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn perform(task: Task, shell: &mut Shell) -> Result<()> {
    match task {
        Task::Serve { lan, port, relay, release } => serve(shell, lan, port, relay, release),
        Task::Relays { addresses } => relays::probe(shell, addresses),
        Task::Build => build(shell),
        Task::Test { part, filter } => test(shell, part, &filter),
        Task::Browsers => browsers(shell),
        Task::Bench { part } => bench(shell, part),
        Task::PostBuild => post_build::finish_site(shell),
    }
}

fn serve(shell: &mut Shell, lan: bool, port: u16, has_relay: bool, is_release: bool) -> Result<()> {
    tools::for_building(shell)?;
    let address = if lan { "0.0.0.0" } else { "127.0.0.1" };
    let profile = if is_release { "--release" } else { "" };
    let _relay =
        has_relay.then(|| relays::start(shell, address, port.wrapping_add(1))).transpose()?;
    shell.step(
        &format!("Building (minutes, the first time), then serving http://127.0.0.1:{port}/"),
        &format!("trunk serve {profile} --address {address} --port {port}"),
    )
}

fn build(shell: &mut Shell) -> Result<()> {
    tools::for_building(shell)?;
    shell
        .step("Building the site into dist/ (minutes, the first time)", "trunk build --release")?;
    sizes::print()
}

fn test(shell: &mut Shell, only: Option<Checks>, filter: &[String]) -> Result<()> {
    match only {
        Some(Checks::Lint) if !filter.is_empty() => bail!("the lints take no filter"),
        Some(Checks::Lint) => lint(shell),
        Some(Checks::Native) => native_tests(shell, filter),
        Some(Checks::Browser) => browser_tests(shell, filter),
        None => {
            lint(shell)?;
            native_tests(shell, filter)?;
            browser_tests(shell, filter)
        }
    }
}

fn lint(shell: &Shell) -> Result<()> {
    const CLIPPY: &str = "cargo clippy --locked --all-targets";
    const WASM: &str = "--target wasm32-unknown-unknown -p battleship -p battleship-worker";

    tools::for_checking(shell)?;
    shell.step("Checking Rust formatting", "cargo fmt --all --check")?;
    shell.step("Checking the scripts and styles", "npm run --silent check")?;
    shell.step("Linting Rust", &format!("{CLIPPY} {NATIVE} -- -D warnings"))?;
    shell.step("Linting Rust for the browser", &format!("{CLIPPY} {WASM} -- -D warnings"))
}

fn native_tests(shell: &Shell, filter: &[String]) -> Result<()> {
    say("Running the native tests");
    run(shell.command(&format!("cargo test --locked {NATIVE}"))?.args(filter))
}

fn browser_tests(shell: &mut Shell, filter: &[String]) -> Result<()> {
    build(shell)?;
    shell.step("Building the arena, to referee the worker", "cargo build -p battleship-arena")?;
    relays::build(shell)?;
    browser::chromium(shell)?;
    say("Running the browser tests");
    run(shell.command("npx playwright test --project=tests")?.args(filter))
}

fn browsers(shell: &mut Shell) -> Result<()> {
    build(shell)?;
    relays::build(shell)?;
    browser::webkit_and_firefox(shell)?;
    shell.step("Playing in WebKit and Firefox", "npx playwright test --project=browsers")
}

fn bench(shell: &mut Shell, only: Option<Part>) -> Result<()> {
    if only != Some(Part::Engine) {
        build(shell)?;
        relays::build(shell)?;
        browser::chromium(shell)?;
        shell.step("Measuring the site", "npx playwright test --project=bench --workers 1")?;
    }
    if only != Some(Part::Site) {
        let figures = "cargo run --profile arena -p battleship-arena -- figures";
        shell.step("Measuring the engine (tens of minutes)", figures)?;
    }
    Ok(())
}
