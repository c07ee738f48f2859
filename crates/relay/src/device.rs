//! One of the probe's players: a game, a pool and a socket to one relay.

use std::time::SystemTime;

use anyhow::{Context, Result, bail};
use battleship_live::{Delivery, Match, RelayPool, SocketCommand};
use futures_util::{SinkExt, StreamExt};
use tokio::net::TcpStream;
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream, connect_async_with_config,
    tungstenite::client::IntoClientRequest,
};

/// Its pool's clock never ticks, so nothing is tried twice and the first fault shows.
pub struct Device {
    pub game: Match,
    pool: RelayPool,
    socket: WebSocketStream<MaybeTlsStream<TcpStream>>,
    events_sent: usize,
}

impl Device {
    pub async fn connect(game: Match, address: &str, origin: &str) -> Result<Self> {
        let mut request = address.into_client_request()?;
        request.headers_mut().insert("Origin", origin.parse()?);
        let (socket, _) = connect_async_with_config(request, None, true).await?;
        Ok(Self { game, pool: RelayPool::new(1), socket, events_sent: 0 })
    }

    pub fn delivery(&self) -> Option<Delivery> {
        self.pool.delivery(self.game.id())
    }

    pub fn events_sent(&self) -> usize {
        self.events_sent
    }

    /// Asks the relay for all that it holds of the game, as a page does whenever it is shown.
    pub async fn fetch(&mut self) -> Result<()> {
        self.pool.network_changed();
        while !self.pool.is_caught_up(self.game.id()) {
            self.send().await?;
            self.receive().await?;
        }
        Ok(())
    }

    /// Waits until the relay has served the game's log back.
    pub async fn publish(&mut self) -> Result<()> {
        while self.delivery() != Some(Delivery::Sent) {
            self.send().await?;
            self.receive().await?;
        }
        Ok(())
    }

    /// Releases any held move, and sends whatever the pool then asks for.
    pub async fn send(&mut self) -> Result<()> {
        self.pool.set_games([&self.game]);
        if self.pool.is_caught_up(self.game.id()) && self.game.release_move() {
            self.pool.set_games([&self.game]);
        }
        while let commands @ [_, ..] = &self.pool.commands(now(), &mut random)[..] {
            for command in commands {
                match command {
                    SocketCommand::Open(relay) => self.pool.opened(*relay),
                    SocketCommand::Send(_, frame) => {
                        self.events_sent += usize::from(frame.starts_with(r#"["EVENT""#));
                        self.socket.send(frame.as_str().into()).await?;
                    }
                    SocketCommand::Close(_) => bail!("it refused the subscription"),
                }
            }
        }
        Ok(())
    }

    /// Waits for one frame.
    pub async fn receive(&mut self) -> Result<()> {
        let frame = self.socket.next().await.context("it closed the connection")??;
        self.pool.receive(0, frame.to_text().unwrap_or_default());
        self.pool.take_news().iter().for_each(|log| self.game.receive(log, now()));
        self.pool.refusal(0).map_or(Ok(()), |reason| bail!("it refused the event: {reason}"))
    }
}

pub fn now() -> u32 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs() as u32)
}

pub fn random() -> [u8; 32] {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).expect("the system has random numbers");
    bytes
}
