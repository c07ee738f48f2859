//! Plays part of a real game through each relay, with the code that the page uses.
//!
//! Some relays take a few events and then refuse, or ask more of a browser than of a script. So it
//! sends an `Origin`, and about 30 events at a game's pace.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use battleship_core::{Move, Rules, Side};
use battleship_live::{Delivery, Match, Player};
use futures_util::future::join_all;
use tokio::time::{sleep, timeout};

use crate::device::{Device, now, random};

const PATIENCE: Duration = Duration::from_secs(10);
/// Each is two events, and seating the players takes three. Classic cannot be won in so few.
const SHOTS: usize = 14;
/// The game is built for relays that allow this many events a minute.
const SMALLEST_RATION: usize = 8;

#[derive(clap::Args)]
pub struct Options {
    /// Each begins with ws:// or wss://
    #[arg(required = true)]
    addresses: Vec<String>,
    /// The site that the players appear to be on
    #[arg(long, env = "PROBE_ORIGIN", default_value = "https://example.org")]
    origin: String,
    /// How long a player thinks before each shot
    #[arg(long, default_value_t = 3000)]
    pause_ms: u64,
}

enum Finding {
    /// With the median time from a shot to its answer.
    Works(Duration),
    /// It took this many events, and then asked for fewer.
    Rations(usize),
}

/// Fails unless every relay is of use, so that a scheduled run draws attention.
pub async fn run(options: &Options) -> Result<()> {
    let addresses = &options.addresses;
    let trials = join_all(addresses.iter().map(|address| trial(address, options))).await;
    println!("| Relay | Works | A shot and its answer, or the cause |\n|---|---|---|");
    let mut failures = 0;
    for (address, trial) in addresses.iter().zip(trials) {
        match trial {
            Ok(Finding::Works(time)) => println!("| {address} | yes | {} ms |", time.as_millis()),
            Ok(Finding::Rations(events)) => {
                println!("| {address} | rationed | it took {events} events, and then refused |");
            }
            Err(cause) => {
                println!("| {address} | no | {} |", cause.to_string().escape_debug());
                failures += 1;
            }
        }
    }
    ensure!(failures == 0, "{failures} of {} relays do not work", addresses.len());
    Ok(())
}

async fn trial(address: &str, options: &Options) -> Result<Finding> {
    let mut both = in_time(seat_players(address, &options.origin)).await?;
    let mut times = Vec::new();
    for turn in 0..SHOTS {
        let [host, guest] = &mut both;
        let (shooter, target) = if turn % 2 == 0 { (guest, host) } else { (host, guest) };
        sleep(Duration::from_millis(options.pause_ms)).await;
        match in_time(exchange_fire(shooter, target)).await {
            Ok(time) => times.push(time),
            Err(cause) => {
                let taken = both.iter().map(Device::events_sent).sum::<usize>().saturating_sub(1);
                let is_rationed = both.iter().any(|it| it.delivery() == Some(Delivery::Busy));
                let is_of_use = is_rationed && taken >= SMALLEST_RATION;
                return if is_of_use { Ok(Finding::Rations(taken)) } else { Err(cause) };
            }
        }
    }
    times.sort_unstable();
    Ok(Finding::Works(times[SHOTS / 2]))
}

/// The guest comes after the host has published, which tries storing as well as passing on.
async fn seat_players(address: &str, origin: &str) -> Result<[Device; 2]> {
    let rules: Rules = "classic".parse()?;
    let game = Match::host(rules, Player::default(), now(), &mut random);
    let mut host = Device::connect(game, address, origin).await?;
    while host.delivery() != Some(Delivery::Sent) {
        host.send().await?;
        host.receive().await?;
    }
    let game = Match::join(host.game.invite().clone(), Player::default(), now(), &mut random);
    Ok([host, Device::connect(game, address, origin).await?])
}

async fn exchange_fire(shooter: &mut Device, target: &mut Device) -> Result<Duration> {
    let knowledge = shooter.game.battle().knowledge(Side::One);
    let square = knowledge.and_then(|it| it.unshot().next()).context("no square is left")?;
    ensure!(shooter.game.play(&Move::shot(square)), "out of turn");
    let start = Instant::now();
    loop {
        shooter.send().await?;
        target.send().await?;
        if shooter.game.called().is_none() {
            return Ok(start.elapsed());
        }
        tokio::select! {
            received = shooter.receive() => received?,
            received = target.receive() => received?,
        }
    }
}

async fn in_time<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    timeout(PATIENCE, work).await.context("no event came back in ten seconds").flatten()
}
