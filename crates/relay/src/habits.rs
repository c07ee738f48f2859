//! Stands between a client and the relay, to act as some public relays do.

use anyhow::Result;
use futures_util::{SinkExt, StreamExt};
use serde_json::Value;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio_tungstenite::{WebSocketStream, tungstenite::Message};

const DUPLICATE_NOTICE: &str = r#"["NOTICE","Duplicate subscription: ignoring"]"#;

#[derive(Clone, Copy, Debug, clap::Args)]
pub struct Habits {
    /// What to do with a request whose id is in use
    #[arg(long, value_enum, default_value_t = OnRepeat::Replace)]
    on_repeat: OnRepeat,
    /// Pass events on, but serve none that were stored
    #[arg(long)]
    forget: bool,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum OnRepeat {
    /// Replace the subscription, as NIP-01 says
    Replace,
    /// Answer only with a notice, as nostream does
    Notice,
    /// Say nothing, as nostr-rs-relay does
    Ignore,
    /// Keep both subscriptions, as khatru does
    Add,
}

impl Habits {
    /// Carries frames both ways until either end closes.
    pub async fn carry(
        self,
        mut client: WebSocketStream<impl AsyncRead + AsyncWrite + Unpin>,
        mut relay: WebSocketStream<impl AsyncRead + AsyncWrite + Unpin>,
    ) -> Result<()> {
        // The ids of the subscriptions, and of those whose stored events are still coming.
        let (mut open, mut fetching) = (Vec::new(), Vec::new());
        loop {
            tokio::select! {
                message = client.next() => {
                    let Some(message) = message.transpose()? else { return Ok(()) };
                    let (kind, id) = heading(&message);
                    match (kind.as_str(), open.contains(&id), self.on_repeat) {
                        ("REQ", true, OnRepeat::Notice) => {
                            client.send(DUPLICATE_NOTICE.into()).await?;
                            continue;
                        }
                        ("REQ", true, OnRepeat::Ignore) => continue,
                        ("REQ", true, OnRepeat::Replace) => fetching.push(id),
                        ("REQ", ..) => {
                            open.push(id.clone());
                            fetching.push(id);
                        }
                        ("CLOSE", ..) => open.retain(|other| *other != id),
                        _ => {}
                    }
                    relay.send(message).await?;
                }
                message = relay.next() => {
                    let Some(message) = message.transpose()? else { return Ok(()) };
                    let (kind, id) = heading(&message);
                    let copies = match (kind.as_str(), fetching.contains(&id)) {
                        ("EVENT", true) => usize::from(!self.forget),
                        ("EVENT", false) => open.iter().filter(|&other| *other == id).count(),
                        _ => 1,
                    };
                    fetching.retain(|other| kind != "EOSE" || *other != id);
                    for _ in 0..copies {
                        client.send(message.clone()).await?;
                    }
                }
            }
        }
    }
}

/// A frame's kind and its subscription's id. Either is empty if it has none.
fn heading(message: &Message) -> (String, String) {
    let text = message.to_text().unwrap_or_default();
    let frame: Value = serde_json::from_str(text).unwrap_or_default();
    let word = |index: usize| frame[index].as_str().unwrap_or_default().to_owned();
    (word(0), word(1))
}
