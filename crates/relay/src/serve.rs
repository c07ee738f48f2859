//! rust-nostr's relay, with the habits of public ones on offer.

use std::net::{IpAddr, SocketAddr};

use anyhow::{Context, Result};
use nostr_relay_builder::{
    builder::{PolicyResult, RateLimit, WritePolicy},
    prelude::{BoxedFuture, Event, LocalRelay, RelayBuilder, Timestamp},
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
    /// The most events that one connection may publish in a minute
    #[arg(long, default_value_t = 100_000)]
    per_minute: u32,
    /// Refuse every event
    #[arg(long)]
    read_only: bool,
}

impl WritePolicy for Options {
    fn admit_event<'a>(
        &'a self,
        event: &'a Event,
        _: &'a SocketAddr,
    ) -> BoxedFuture<'a, PolicyResult> {
        Box::pin(async move {
            if self.read_only {
                PolicyResult::Reject("this relay is read-only".to_owned())
            } else if event.created_at > Timestamp::now() + MOST_SECONDS_AHEAD {
                PolicyResult::Reject("created_at too late".to_owned())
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
    let limit = RateLimit { notes_per_minute: options.per_minute, ..RateLimit::default() };
    let relay = LocalRelay::new(RelayBuilder::default().rate_limit(limit).write_policy(options));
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
