//! Plays the start of a real game through one relay, with the code that the page uses.

use std::time::{Duration, Instant, SystemTime};

use anyhow::{Context, Result, bail, ensure};
use battleship_core::{Fleet, Mode, Rules, Side};
use battleship_live::{Courier, Delivery, Match, Order};
use futures_util::{SinkExt, StreamExt, future::join_all};
use tokio::{net::TcpStream, time::timeout};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

const PATIENCE: Duration = Duration::from_secs(10);

struct Player {
    game: Match,
    courier: Courier,
    socket: WebSocketStream<MaybeTlsStream<TcpStream>>,
}

/// Fails unless every relay works, so that a scheduled run draws attention.
pub async fn run(addresses: &[String]) -> Result<()> {
    let trials = join_all(addresses.iter().map(|it| timeout(PATIENCE, trial(it)))).await;
    println!("| Relay | Works | A shot and its answer, or the cause |\n|---|---|---|");
    let mut failures = 0;
    for (address, trial) in addresses.iter().zip(trials) {
        match trial.context("no event came back in ten seconds").flatten() {
            Ok(time) => println!("| {address} | yes | {} ms |", time.as_millis()),
            Err(cause) => {
                println!("| {address} | no | {} |", cause.to_string().escape_debug());
                failures += 1;
            }
        }
    }
    ensure!(failures == 0, "{failures} of {} relays do not work", addresses.len());
    Ok(())
}

/// The guest comes after the host has gone, which tries storing as well as passing on.
async fn trial(address: &str) -> Result<Duration> {
    let game = Match::host(Rules::new(Mode::Classic), "", now(), &mut random);
    let mut host = Player::seat(game, address).await?;
    while host.courier.delivery(host.game.id()) != Some(Delivery::Sent) {
        host.step().await?;
    }
    let game = Match::join(host.game.invite().clone(), "", now(), &mut random);
    let mut guest = Player::seat(game, address).await?;
    guest.exchange_fire(&mut host).await?;
    let start = Instant::now();
    host.exchange_fire(&mut guest).await?;
    Ok(start.elapsed())
}

impl Player {
    async fn seat(mut game: Match, address: &str) -> Result<Self> {
        let pick = |count| getrandom::u32().expect("the system has random numbers") % count;
        game.deploy(Fleet::draw_in(game.battle().setup(), pick));
        let (socket, _) = connect_async_with_config(address, None, true).await?;
        Ok(Self { game, courier: Courier::new(1), socket })
    }

    async fn exchange_fire(&mut self, other: &mut Self) -> Result<()> {
        ensure!(self.game.fire(&[self.game.battle().setup().grid().corner()]), "out of turn");
        while self.game.battle().knowledge(Side::One).is_some_and(|it| it.shots().is_empty()) {
            self.obey().await?;
            other.obey().await?;
            tokio::select! {
                heard = self.listen() => heard?,
                heard = other.listen() => heard?,
            }
        }
        Ok(())
    }

    async fn step(&mut self) -> Result<()> {
        self.obey().await?;
        self.listen().await
    }

    async fn obey(&mut self) -> Result<()> {
        self.courier.carry([&self.game]);
        while let orders @ [_, ..] = &self.courier.orders(now(), &mut random)[..] {
            for order in orders {
                match order {
                    Order::Open(relay) => self.courier.opened(*relay),
                    Order::Send(_, frame) => self.socket.send(frame.as_str().into()).await?,
                    Order::Close(_) => bail!("it refused the subscription"),
                }
            }
        }
        Ok(())
    }

    async fn listen(&mut self) -> Result<()> {
        let frame = self.socket.next().await.context("it closed the connection")??;
        if let Some(letter) = self.courier.hear(0, frame.to_text().unwrap_or_default()) {
            self.game.receive(&letter, now());
        }
        self.courier.refusal(0).map_or(Ok(()), |reason| bail!("it refused the event: {reason}"))
    }
}

fn now() -> u32 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs() as u32)
}

fn random() -> [u8; 32] {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).expect("the system has random numbers");
    bytes
}
