//! The keys of one game, and all its cryptography but the signatures of events.

use base64::{Engine, prelude::BASE64_STANDARD};
use chacha20poly1305::{
    KeyInit, XChaCha20Poly1305, XNonce,
    aead::{Aead, Payload},
};
use k256::schnorr::SigningKey;
use sha2::{Digest, Sha256};

use crate::{
    Match, Protocol, PublicKey, Random, SignedLog,
    log::{Log, Reveal},
    matches::State,
    nostr::Event,
};

const NONCE_BYTES: usize = 24;

#[cfg(test)]
thread_local! {
    pub static EVENTS_OPENED: std::cell::Cell<usize> = const { std::cell::Cell::new(0) };
}

pub struct Channel {
    pub game: u64,
    pub topic: String,
    pub public_key: PublicKey,
    protocol: Protocol,
    cipher: XChaCha20Poly1305,
    key: SigningKey,
}

impl Channel {
    /// `None` if the match's key is damaged.
    pub fn of(game: &Match) -> Option<Self> {
        Some(Self {
            game: game.id(),
            topic: hex::encode(derive(&game.state, "topic").finalize()),
            public_key: game.state.public_key,
            protocol: game.protocol(),
            cipher: XChaCha20Poly1305::new(&derive(&game.state, "key").finalize()),
            key: SigningKey::from_bytes(&game.state.secret_key).ok()?,
        })
    }

    /// The author's key is bound in, so that nobody can pass off another's log as their own.
    fn encrypt(&self, plain: &[u8], random: Random) -> String {
        let nonce = &random()[..NONCE_BYTES];
        let payload = Payload { msg: plain, aad: &self.public_key };
        let sealed = self.cipher.encrypt(XNonce::from_slice(nonce), payload).expect("it is short");
        BASE64_STANDARD.encode([nonce, &sealed].concat())
    }

    pub fn sign(&self, log: &Log, time: u32, random: Random) -> Event {
        let content = self.encrypt(&log.to_bytes(self.protocol), random);
        Event::sign(&self.key, &self.topic, &content, time, &random())
    }

    /// `None` unless its author signed it.
    pub fn open(&self, event: &Event) -> Option<SignedLog> {
        #[cfg(test)]
        EVENTS_OPENED.set(EVENTS_OPENED.get() + 1);
        let log = || self.decrypt(event).and_then(|plain| Log::from_bytes(self.protocol, &plain));
        event.is_authentic().then(|| SignedLog {
            game: self.game,
            author: event.pubkey,
            log: log(),
        })
    }

    fn decrypt(&self, event: &Event) -> Option<Vec<u8>> {
        let bytes = BASE64_STANDARD.decode(&event.content).ok()?;
        let (nonce, msg) = bytes.split_at_checked(NONCE_BYTES)?;
        self.cipher.decrypt(XNonce::from_slice(nonce), Payload { msg, aad: &event.pubkey }).ok()
    }
}

/// A secret key, and its public one.
pub fn new_keys(random: Random) -> ([u8; 32], PublicKey) {
    loop {
        if let Ok(key) = SigningKey::from_bytes(&random()) {
            return (key.to_bytes().into(), key.verifying_key().to_bytes().into());
        }
    }
}

/// It names its author, so that one side cannot copy the other's.
pub fn commitment(game: &State, author: &PublicKey, reveal: &Reveal) -> [u8; 32] {
    let hash = derive(game, "fleet").chain_update(author).chain_update(reveal.salt);
    hash.chain_update(&reveal.fleet).finalize().into()
}

/// A hash that has taken in the purpose, and all that makes this game what it is.
fn derive(State { invite, round, .. }: &State, purpose: &str) -> Sha256 {
    let label = match invite.protocol {
        Protocol::One => "battleship live 1",
        Protocol::Two => "battleship live 2",
    };
    let terms = (label, purpose, invite.secret, invite.host, invite.rules, round);
    Sha256::new_with_prefix(postcard::to_allocvec(&terms).expect("it is plain data"))
}
