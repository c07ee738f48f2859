//! Plays part of a real game through each relay, with the code that the page uses.
//!
//! Some relays take a few events and then refuse, or ask more of a browser than of a script. So it
//! sends an `Origin`, and about 30 events at a game's pace. Some drop events early, so it also leaves
//! one each week, and looks for that of the week before.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use battleship_core::{Fleet, Move, Rules, Side};
use battleship_live::{Delivery, Match, Player};
use futures_util::future::join_all;
use sha2::{Digest, Sha256};
use tokio::time::{sleep, timeout};

use crate::device::{Device, now, random};

const PATIENCE: Duration = Duration::from_secs(10);
/// Each is two events, and seating the players takes three. Classic cannot be won in so few.
const SHOTS: usize = 14;
/// The game is built for relays that allow this many events a minute.
const SMALLEST_RATION: usize = 8;
const WEEK_SECONDS: u32 = 7 * 24 * 60 * 60;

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
    /// The number of this week since 1970, which names the event that is left for the next
    #[arg(long, default_value_t = now() / WEEK_SECONDS)]
    week: u32,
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
    println!("| Relay | Works | A shot and its answer, or the cause | Last week's event |");
    println!("|---|---|---|---|");
    let mut failures = 0;
    for (address, trial) in addresses.iter().zip(trials) {
        let (verdict, detail) = match &trial {
            Ok((Finding::Works(time), _)) => ("yes", format!("{} ms", time.as_millis())),
            Ok((Finding::Rations(events), _)) => {
                ("rationed", format!("it took {events} events, and then refused"))
            }
            Err(cause) => ("no", cause.to_string().escape_debug().to_string()),
        };
        failures += usize::from(trial.is_err());
        let kept = trial.map_or("", |(_, is_kept)| if is_kept { "kept" } else { "not found" });
        println!("| {address} | {verdict} | {detail} | {kept} |");
    }
    ensure!(failures == 0, "{failures} of {} relays do not work", addresses.len());
    Ok(())
}

/// Also says whether the relay has kept last week's event. A first run finds none, so that is no
/// failure.
async fn trial(address: &str, options: &Options) -> Result<(Finding, bool)> {
    let is_kept = in_time(exchange_weekly_events(address, options)).await?;
    Ok((play(address, options).await?, is_kept))
}

/// Leaves this week's event, and says whether last week's is still there.
async fn exchange_weekly_events(address: &str, options: &Options) -> Result<bool> {
    let Options { origin, week, .. } = options;
    let last = weekly_game(origin, week.wrapping_sub(1))?;
    let watcher = Match::watch(last.invite().clone(), &mut random);
    let mut watcher = Device::connect(watcher, address, origin).await?;
    watcher.fetch().await?;
    Device::connect(weekly_game(origin, *week)?, address, origin).await?.publish().await?;
    Ok(watcher.game.has_their_commitment())
}

/// Its keys and its fleet follow from the site and the week, so no run needs a file from the last.
fn weekly_game(origin: &str, week: u32) -> Result<Match> {
    let seed: [u8; 32] = Sha256::digest(format!("battleship probe {origin} {week}")).into();
    let mut picks = seed.into_iter().cycle();
    let game = Match::host("5x5:2".parse()?, Player::default(), now(), &mut || seed);
    Ok(deployed(game, |count| picks.next().map_or(0, u32::from) % count))
}

fn deployed(mut game: Match, pick: impl FnMut(u32) -> u32) -> Match {
    game.deploy(Fleet::draw_in(game.battle().setup(), pick));
    game
}

async fn play(address: &str, options: &Options) -> Result<Finding> {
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
    let pick = |count| getrandom::u32().expect("the system has random numbers") % count;
    let game = Match::host(rules, Player::default(), now(), &mut random);
    let mut host = Device::connect(deployed(game, pick), address, origin).await?;
    host.publish().await?;
    let game = Match::join(host.game.invite().clone(), Player::default(), now(), &mut random);
    let mut guest = Device::connect(deployed(game, pick), address, origin).await?;
    guest.fetch().await?;
    ensure!(guest.game.has_their_commitment(), "it lost an event that it had taken");
    // Relays differ most in what they make of a second request on one socket.
    host.fetch().await?;
    Ok([host, guest])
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
    timeout(PATIENCE, work).await.context("it did not answer in ten seconds").flatten()
}
