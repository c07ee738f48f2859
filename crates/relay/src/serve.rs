//! rust-nostr's relay, with the habits of public ones on offer.

use std::{
    collections::HashMap,
    net::{IpAddr, SocketAddr},
    sync::Mutex,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use nostr_relay_builder::{
    builder::{PolicyResult, RateLimit, WritePolicy},
    prelude::{BoxedFuture, Event, LocalRelay, PublicKey, RelayBuilder, Timestamp},
};
use tokio::net::TcpListener;
use tokio_tungstenite::accept_async;

/// As strfry, which most public relays run.
const MOST_SECONDS_AHEAD: u64 = 900;

#[derive(clap::Args, Debug)]
pub struct Options {
    /// The address to listen on
    #[arg(long, default_value = "127.0.0.1")]
    address: IpAddr,
    /// The port to listen on; 0 takes any that is free
    #[arg(long, default_value_t = 0)]
    port: u16,
    /// The most events that one player may publish in any minute
    #[arg(long)]
    per_minute: Option<usize>,
    /// Refuse every event
    #[arg(long)]
    read_only: bool,
}

#[derive(Debug)]
struct Policy {
    options: Options,
    /// When each author's events of the last minute were taken.
    taken: Mutex<HashMap<PublicKey, Vec<Instant>>>,
}

impl Policy {
    fn take_from_ration(&self, author: PublicKey) -> bool {
        let Some(ration) = self.options.per_minute else { return true };
        let mut taken = self.taken.lock().expect("nothing panics while it is locked");
        let times = taken.entry(author).or_default();
        times.retain(|time| time.elapsed() < Duration::from_secs(60));
        let has_room = times.len() < ration;
        times.extend(has_room.then(Instant::now));
        has_room
    }
}

impl WritePolicy for Policy {
    fn admit_event<'a>(
        &'a self,
        event: &'a Event,
        _: &'a SocketAddr,
    ) -> BoxedFuture<'a, PolicyResult> {
        Box::pin(async move {
            if self.options.read_only {
                PolicyResult::Reject("this relay is read-only".to_owned())
            } else if event.created_at > Timestamp::now() + MOST_SECONDS_AHEAD {
                PolicyResult::Reject("created_at too late".to_owned())
            } else if !self.take_from_ration(event.pubkey) {
                PolicyResult::Reject("rate-limited: slow down".to_owned())
            } else {
                PolicyResult::Accept
            }
        })
    }
}

pub async fn run(options: Options) -> Result<()> {
    let (address, port) = (options.address, options.port);
    let listener = TcpListener::bind((address, port)).await;
    let listener = listener.with_context(|| format!("could not listen on {address}:{port}"))?;
    // The library's own limit never refills for events under a few seconds apart, so it is set aside.
    let limit = RateLimit { notes_per_minute: 100_000, ..RateLimit::default() };
    let policy = Policy { options, taken: Mutex::default() };
    let relay = LocalRelay::new(RelayBuilder::default().rate_limit(limit).write_policy(policy));
    println!("ws://{}", listener.local_addr()?);
    loop {
        let ((mut stream, peer), relay) = (listener.accept().await?, relay.clone());
        // Otherwise the event that follows each "OK" waits 40 ms for an acknowledgement.
        stream.set_nodelay(true)?;
        tokio::spawn(async move {
            accept_async(&mut stream).await.ok()?;
            relay.take_connection(stream, peer).await.ok()
        });
    }
}
