//! One game's log, and how far it has got with each relay.

use crate::{Letter, Match, Random, channel::Channel, log::Log, nostr::Event, relay::PATIENCE};

/// Every relay brings the same few events, and each costs a signature to check.
const EVENTS_REMEMBERED: usize = 8;
/// In seconds, after a refusal.
const SHORTEST_PAUSE: u32 = 10;
const LONGEST_PAUSE: u32 = 300;

pub struct Parcel {
    pub channel: Channel,
    pub seconds_unsent: u32,
    log: Option<Log>,
    /// The log as last signed. Relays that can take the same time get the same event.
    signed: Option<Event>,
    known: Vec<(Event, Letter)>,
    posts: Vec<Post>,
}

#[derive(Clone, Default)]
struct Post {
    /// The time and log of our latest event that the relay has served.
    held: Option<(u32, Option<Log>)>,
    sent: Option<Sent>,
    /// Why it refused, and the second from which to try again.
    refusal: Option<(String, u32)>,
    /// The seconds that it was last left for. They double with each refusal.
    pause: u32,
}

/// An event that has been neither served back nor refused.
#[derive(Clone)]
struct Sent {
    id: [u8; 32],
    time: u32,
    second: u32,
}

impl Parcel {
    pub fn new(game: &Match, relays: usize) -> Option<Self> {
        Some(Self {
            channel: Channel::of(game)?,
            seconds_unsent: 0,
            log: None,
            signed: None,
            known: Vec::new(),
            posts: vec![Post::default(); relays],
        })
    }

    pub fn pack(&mut self, log: Option<Log>) {
        if log != self.log {
            (self.log, self.signed) = (log, None);
        }
    }

    /// The frame to send, if the relay lacks the log. Only one event is on its way at a time.
    pub fn post(&mut self, relay: usize, second: u32, now: u32, random: Random) -> Option<String> {
        let Post { held, sent, refusal, .. } = &self.posts[relay];
        let is_resting = refusal.as_ref().is_some_and(|&(_, until)| second < until);
        let log =
            self.log.as_ref().filter(|_| !self.is_held(relay) && sent.is_none() && !is_resting)?;
        // Of two events in one second a relay may keep the older.
        let time = held.as_ref().map_or(now, |(time, _)| now.max(time.saturating_add(1)));
        if self.signed.as_ref().is_none_or(|event| event.created_at != time) {
            let content = self.channel.encrypt(&log.to_bytes(), random);
            let event = self.channel.sign(&content, time, random);
            let (game, author) = (self.channel.game, self.channel.public_key);
            self.remember(event.clone(), Letter { game, author, log: self.log.clone() });
            self.signed = Some(event);
        }
        let event = self.signed.as_ref()?;
        self.posts[relay].sent = Some(Sent { id: event.id, time, second });
        Some(event.publication())
    }

    pub fn unpack(&mut self, relay: usize, event: Event) -> Option<Letter> {
        let time = event.created_at;
        let letter = match self.known.iter().find(|(known, _)| *known == event) {
            Some((_, letter)) => letter.clone(),
            None => {
                let letter = self.channel.open(&event)?;
                self.remember(event, letter.clone());
                letter
            }
        };
        let post = &mut self.posts[relay];
        let is_latest = post.held.as_ref().is_none_or(|&(held, _)| time >= held);
        if letter.author == self.channel.public_key && is_latest {
            post.held = Some((time, letter.log.clone()));
            if post.sent.take_if(|sent| sent.time <= time).is_some() {
                (post.refusal, post.pause) = (None, 0);
            }
        }
        Some(letter)
    }

    pub fn refused(&mut self, relay: usize, id: &str, reason: &str, second: u32) {
        let post = &mut self.posts[relay];
        if post.sent.take_if(|sent| hex::encode(sent.id) == id).is_some() {
            let bars = ["blocked:", "restricted:", "auth-required:", "pow:"];
            let is_barred = bars.iter().any(|bar| reason.starts_with(bar)) && !blames_time(reason);
            let pause = if is_barred { LONGEST_PAUSE } else { 2 * post.pause };
            post.pause = pause.clamp(SHORTEST_PAUSE, LONGEST_PAUSE);
            post.refusal = Some((reason.to_owned(), second + post.pause));
        }
    }

    /// What a relay holds is known only while it is connected.
    pub fn forget(&mut self, relay: usize) {
        let post = &mut self.posts[relay];
        (post.held, post.sent) = (None, None);
        // The player may have been away to set the clock.
        post.refusal.take_if(|(reason, _)| blames_time(reason));
    }

    pub fn is_held(&self, relay: usize) -> bool {
        self.posts[relay].held.as_ref().is_some_and(|(_, log)| *log == self.log)
    }

    pub fn is_overdue(&self, relay: usize, second: u32) -> bool {
        self.posts[relay].sent.as_ref().is_some_and(|sent| second >= sent.second + PATIENCE)
    }

    pub fn refusal(&self, relay: usize) -> Option<&str> {
        self.posts[relay].refusal.as_ref().map(|(reason, _)| &**reason)
    }

    pub fn is_refused_for_its_time(&self) -> bool {
        (0..self.posts.len()).filter_map(|relay| self.refusal(relay)).any(blames_time)
    }

    fn remember(&mut self, event: Event, letter: Letter) {
        self.known.insert(0, (event, letter));
        self.known.truncate(EVENTS_REMEMBERED);
    }
}

/// Relays have no code for this, so it goes by the words that the common ones use.
fn blames_time(reason: &str) -> bool {
    ["created_at", "creation date", "future", "expired"].iter().any(|word| reason.contains(word))
}
