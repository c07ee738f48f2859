//! The relays that carry live games: the site's list, a local one, and the probe.

use std::{
    env, fs,
    io::{BufRead, BufReader},
    process::{Child, Stdio},
};

use anyhow::{Context, Result, ensure};

use crate::shell::{Shell, root, run, say};

const BUILD: &str = "cargo build --locked -p battleship-relay";
const RUN: &str = "cargo run --quiet --locked -p battleship-relay --";

/// Stops the relay when it is dropped.
pub struct LocalRelay(Child);

/// Those in `RELAYS`, or else in `relays.txt`.
pub fn list() -> Result<Vec<String>> {
    let text = env::var("RELAYS").or_else(|_| fs::read_to_string(root().join("relays.txt")));
    let text = text.context("could not read relays.txt")?;
    let lines = text.lines().filter(|line| !line.starts_with('#'));
    lines.flat_map(str::split_whitespace).map(checked).collect()
}

/// An address goes into the page and its policy as it is.
fn checked(address: &str) -> Result<String> {
    let rest = address.strip_prefix("wss://").or(address.strip_prefix("ws://"));
    let is_plain = |rest: &str| !rest.contains(['"', '\'', ';', ',', '<', '>', '&', '*']);
    ensure!(
        rest.is_some_and(is_plain),
        "`{address}` is not a relay's address, such as wss://example.org"
    );
    Ok(address.to_owned())
}

pub fn build(shell: &Shell) -> Result<()> {
    shell.step("Building the relay", BUILD)
}

/// Starts one, and makes it the only relay of what is built from here on.
pub fn start(shell: &mut Shell, address: &str, port: u16) -> Result<LocalRelay> {
    build(shell)?;
    shell.set("RELAYS", format!("ws://{{host}}:{port}"));
    let mut serve = shell.command(&format!("{RUN} serve --address {address} --port {port}"))?;
    let mut relay = LocalRelay(serve.stdout(Stdio::piped()).spawn()?);
    let mut greeting = String::new();
    BufReader::new(relay.0.stdout.as_mut().expect("it is piped")).read_line(&mut greeting)?;
    ensure!(!greeting.is_empty(), "the relay did not start");
    say(&format!("Live games go through {}", greeting.trim()));
    Ok(relay)
}

pub fn probe(shell: &Shell, addresses: Vec<String>) -> Result<()> {
    let addresses = if addresses.is_empty() { list()? } else { addresses };
    build(shell)?;
    run(shell.command(&format!("{RUN} probe"))?.args(addresses))
}

impl Drop for LocalRelay {
    fn drop(&mut self) {
        self.0.kill().ok();
    }
}
