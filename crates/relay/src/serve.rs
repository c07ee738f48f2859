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
use tokio::{io::duplex, net::TcpListener};
use tokio_tungstenite::{WebSocketStream, accept_async, tungstenite::protocol::Role};

use crate::habits::Habits;

/// As strfry, which most public relays run.
const MOST_SECONDS_AHEAD: u64 = 900;
const PROOF_OF_WORK_BITS: u8 = 28;
const BUFFER_BYTES: usize = 1 << 20;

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
    /// Refuse events that have no proof of work
    #[arg(long)]
    proof_of_work: bool,
    #[command(flatten)]
    habits: Habits,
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
    let Options { address, port, proof_of_work, habits, .. } = options;
    let listener = TcpListener::bind((address, port)).await;
    let listener = listener.with_context(|| format!("could not listen on {address}:{port}"))?;
    // The library's own limit never refills for events under a few seconds apart, so it is set aside.
    let limit = RateLimit { notes_per_minute: 100_000, ..RateLimit::default() };
    let policy = Policy { options, taken: Mutex::default() };
    let builder = RelayBuilder::default().rate_limit(limit).write_policy(policy);
    let relay =
        LocalRelay::new(if proof_of_work { builder.min_pow(PROOF_OF_WORK_BITS) } else { builder });
    println!("ws://{}", listener.local_addr()?);
    loop {
        let ((stream, peer), relay) = (listener.accept().await?, relay.clone());
        // Otherwise the event that follows each "OK" waits 40 ms for an acknowledgement.
        stream.set_nodelay(true)?;
        tokio::spawn(async move {
            let client = accept_async(stream).await.ok()?;
            let (near, far) = duplex(BUFFER_BYTES);
            tokio::spawn(async move { relay.take_connection(far, peer).await.ok() });
            let inner = WebSocketStream::from_raw_socket(near, Role::Client, None).await;
            habits.carry(client, inner).await.ok()
        });
    }
}
