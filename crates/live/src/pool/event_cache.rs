//! One game's recent events, so that each is signed, or checked and decrypted, only once.

use std::rc::Rc;

use crate::{Match, Random, SignedLog, channel::Channel, log::Log, nostr::Event};

pub struct EventCache {
    pub channel: Channel,
    /// The most recently used first.
    events: Vec<(Event, Rc<SignedLog>)>,
    capacity: usize,
}

impl EventCache {
    /// `None` if the match's key is damaged.
    pub fn new(game: &Match, relays: usize) -> Option<Self> {
        // Each relay may hold a different event of each player, and have one more on its way.
        Some(Self { channel: Channel::of(game)?, events: Vec::new(), capacity: 4 * relays + 4 })
    }

    /// The frame that publishes the log. Relays that take the same time get the same event.
    pub fn publication(&mut self, log: &Log, time: u32, random: Random) -> String {
        let Channel { game, public_key: author, .. } = self.channel;
        let known = self.events.iter().find(|(event, signed)| {
            event.pubkey == author && event.created_at == time && signed.log.as_ref() == Some(log)
        });
        if let Some((event, _)) = known {
            return event.publication();
        }
        let event = self.channel.sign(log, time, random);
        let frame = event.publication();
        self.insert(event, Rc::new(SignedLog { game, author, log: Some(log.clone()) }));
        frame
    }

    /// `None` unless its author signed it.
    pub fn open(&mut self, event: &Event) -> Option<Rc<SignedLog>> {
        let (event, signed) = match self.events.iter().position(|(known, _)| known == event) {
            Some(index) => self.events.remove(index),
            None => (event.clone(), Rc::new(self.channel.open(event)?)),
        };
        self.insert(event, Rc::clone(&signed));
        Some(signed)
    }

    /// The time of the event that has this id, in hexadecimal.
    pub fn time_of(&self, id: &str) -> Option<u32> {
        let mut events = self.events.iter().map(|(event, _)| event);
        events.find(|event| hex::encode(event.id) == id).map(|event| event.created_at)
    }

    fn insert(&mut self, event: Event, signed: Rc<SignedLog>) {
        self.events.insert(0, (event, signed));
        self.events.truncate(self.capacity);
    }
}
