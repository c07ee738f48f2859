//! The little of NIP-01 and NIP-40 that a game needs.

use k256::schnorr::{Signature, SigningKey, VerifyingKey};
use serde::{Deserialize, Serialize, de::IgnoredAny};
use serde_json::from_str;
use sha2::{Digest, Sha256};

use crate::PublicKey;

/// An addressable kind, so that a relay keeps only the latest event of each side.
const KIND: u32 = 32068;
pub const KEPT_SECONDS: u32 = 14 * 24 * 60 * 60;
/// A subscription's id is this and its number.
const SUBSCRIPTION: &str = "games-";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Event {
    #[serde(with = "hex")]
    pub id: [u8; 32],
    #[serde(with = "hex")]
    pub pubkey: PublicKey,
    pub created_at: u32,
    kind: u32,
    tags: Vec<Vec<String>>,
    pub content: String,
    #[serde(with = "hex")]
    sig: [u8; 64],
}

/// What a relay says that matters to a game.
pub enum Reply {
    Event(Box<Event>),
    /// It has sent all that it had stored for the subscription of that number.
    EndOfStored(u32),
    Refused {
        id: String,
        reason: String,
    },
    /// It has ended the subscription of that number.
    Closed(u32),
}

impl Event {
    pub fn sign(key: &SigningKey, topic: &str, content: &str, time: u32, noise: &[u8; 32]) -> Self {
        let expiry = (u64::from(time) + u64::from(KEPT_SECONDS)).to_string();
        let mut event = Self {
            id: [0; 32],
            pubkey: key.verifying_key().to_bytes().into(),
            created_at: time,
            kind: KIND,
            tags: vec![vec!["d".into(), topic.into()], vec!["expiration".into(), expiry]],
            content: content.to_owned(),
            sig: [0; 64],
        };
        event.id = event.hash();
        event.sig = key.sign_raw(&event.id, noise).expect("a nonce is never zero").to_bytes();
        event
    }

    pub fn is_authentic(&self) -> bool {
        let key = VerifyingKey::from_bytes(&self.pubkey).ok();
        let signed = key.zip(Signature::try_from(&self.sig[..]).ok());
        self.id == self.hash()
            && signed.is_some_and(|(key, it)| key.verify_raw(&self.id, &it).is_ok())
    }

    pub fn topic(&self) -> Option<&str> {
        let tag = self.tags.iter().find(|tag| tag.first().is_some_and(|name| name == "d"))?;
        tag.get(1).filter(|_| self.kind == KIND).map(String::as_str)
    }

    pub fn publication(&self) -> String {
        json(&("EVENT", self))
    }

    fn hash(&self) -> [u8; 32] {
        let Self { pubkey, created_at, kind, tags, content, .. } = self;
        Sha256::digest(json(&(0_u32, hex::encode(pubkey), created_at, kind, tags, content))).into()
    }
}

/// The relay sends its newest stored events first, up to the limit.
pub fn subscription(number: u32, topics: &[&str], limit: usize) -> String {
    let filter = format!(r##"{{"kinds":[{KIND}],"#d":{},"limit":{limit}}}"##, json(&topics));
    format!(r#"["REQ","{SUBSCRIPTION}{number}",{filter}]"#)
}

pub fn end_of_subscription(number: u32) -> String {
    format!(r#"["CLOSE","{SUBSCRIPTION}{number}"]"#)
}

impl Reply {
    pub fn parse(frame: &str) -> Option<Self> {
        let subscription = || frame.split('"').nth(3)?.strip_prefix(SUBSCRIPTION)?.parse().ok();
        match frame.split('"').nth(1)? {
            "EVENT" => {
                from_str(frame).ok().map(|(_, _, it): (IgnoredAny, IgnoredAny, _)| Self::Event(it))
            }
            "EOSE" => subscription().map(Self::EndOfStored),
            "OK" => {
                let (_, id, is_accepted, reason): (IgnoredAny, _, bool, _) =
                    from_str(frame).ok()?;
                (!is_accepted).then_some(Self::Refused { id, reason })
            }
            "CLOSED" => subscription().map(Self::Closed),
            _ => None,
        }
    }
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("it is plain data")
}
