//! Keeps each game's log on every relay, and brings back what the relays hold.

mod parcel;

use crate::{
    Letter, Match, Order, Random,
    nostr::{self, Reply},
    relay::{PATIENCE, Phase, Relay},
};
use parcel::Parcel;

/// Carries games over relays. It sends only what has changed, and connects only while it has a
/// game. Tell it what happens, and after each thing carry out its [`Courier::orders`].
pub struct Courier {
    relays: Vec<Relay>,
    parcels: Vec<Parcel>,
    /// Counts calls of [`Courier::tick`], since the device's clock may be wrong or may jump.
    second: u32,
}

/// How a game's latest move is getting on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    /// No relay has served it back yet.
    Sending,
    /// A relay has served it back, and is still connected.
    Sent,
    /// No relay works.
    Offline,
    /// No relay works, and one has refused it for its time.
    WrongClock,
}

impl Courier {
    /// A longer frame is dropped unread.
    pub const MOST_FRAME_BYTES: usize = 16 * 1024;

    /// The relays are known by their numbers, from zero.
    pub fn new(relays: usize) -> Self {
        Self { relays: (0..relays).map(|_| Relay::NEW).collect(), parcels: Vec::new(), second: 0 }
    }

    /// Makes these the games that it carries, as they now stand.
    pub fn carry<'a>(&mut self, games: impl IntoIterator<Item = &'a Match>) {
        let mut old = std::mem::take(&mut self.parcels);
        for game in games {
            let known = old.iter().position(|it| it.channel.game == game.id());
            if known.is_none() {
                let asked = self.relays.iter_mut();
                asked
                    .filter(|relay| matches!(relay.phase, Phase::Asked | Phase::Ready))
                    .for_each(|relay| relay.phase = Phase::Unasked);
            }
            let parcel = known.map(|index| old.swap_remove(index));
            if let Some(mut parcel) = parcel.or_else(|| Parcel::new(game, self.relays.len())) {
                parcel.pack(game.log());
                self.parcels.push(parcel);
            }
        }
    }

    /// To be called once a second.
    pub fn tick(&mut self) {
        self.second += 1;
        for (number, relay) in self.relays.iter_mut().enumerate() {
            relay.tick(self.second);
            // A phone that has slept keeps sockets that look open and lead nowhere.
            if self.parcels.iter().any(|parcel| parcel.is_overdue(number, self.second)) {
                relay.phase = Phase::Failed;
            }
        }
        for number in 0..self.parcels.len() {
            let is_sent = self.is_sent(&self.parcels[number]);
            let waited = &mut self.parcels[number].seconds_unsent;
            *waited = if is_sent { 0 } else { *waited + 1 };
        }
    }

    /// Starts afresh with every relay, as when the page is shown or the network returns.
    pub fn reconnect(&mut self) {
        self.relays.fill_with(|| Relay::NEW);
    }

    /// The relay's socket has opened.
    pub fn opened(&mut self, relay: usize) {
        self.relays[relay].phase = Phase::Unasked;
    }

    /// The relay's socket has closed, or would not open.
    pub fn closed(&mut self, relay: usize) {
        self.relays[relay].phase = Phase::Failed;
    }

    /// Takes a frame from the relay, and gives the letter in it.
    pub fn hear(&mut self, relay: usize, frame: &str) -> Option<Letter> {
        let own = &mut self.relays[relay];
        if !own.admits_frame() || frame.len() > Self::MOST_FRAME_BYTES {
            return None;
        }
        match Reply::parse(frame)? {
            Reply::Event(event) => {
                let is_its = |parcel: &&mut Parcel| Some(&*parcel.channel.topic) == event.topic();
                let parcel = self.parcels.iter_mut().find(is_its)?;
                let letter = parcel.unpack(relay, *event)?;
                if parcel.is_held(relay) {
                    own.forgive();
                }
                return Some(letter);
            }
            Reply::EndOfStored if own.phase == Phase::Asked => own.phase = Phase::Ready,
            Reply::EndOfStored => {}
            Reply::Refused { id, reason } => {
                self.parcels.iter_mut().for_each(|it| it.refused(relay, &id, &reason, self.second));
            }
            Reply::Closed => own.phase = Phase::Failed,
        }
        None
    }

    /// What is to be done now. `now` is in seconds since 1970.
    pub fn orders(&mut self, now: u32, random: Random) -> Vec<Order> {
        let (mut orders, second) = (Vec::new(), self.second);
        for (number, relay) in self.relays.iter_mut().enumerate() {
            match relay.phase {
                Phase::Closed if self.parcels.is_empty() => {}
                _ if self.parcels.is_empty() => {
                    *relay = Relay::NEW;
                    orders.push(Order::Close(number));
                }
                Phase::Failed => {
                    relay.back_off(second);
                    self.parcels.iter_mut().for_each(|parcel| parcel.forget(number));
                    orders.push(Order::Close(number));
                }
                Phase::Closed if relay.is_due(second) => {
                    relay.wait(Phase::Opening, second);
                    self.parcels.iter_mut().for_each(|parcel| parcel.forget(number));
                    orders.push(Order::Open(number));
                }
                Phase::Unasked => {
                    relay.wait(Phase::Asked, second);
                    let topics: Vec<_> = self.parcels.iter().map(|it| &*it.channel.topic).collect();
                    orders.push(Order::Send(number, nostr::subscription(&topics)));
                }
                Phase::Ready => {
                    for parcel in &mut self.parcels {
                        if let Some(frame) = parcel.post(number, second, now, random) {
                            relay.earn();
                            orders.push(Order::Send(number, frame));
                        }
                    }
                }
                Phase::Closed | Phase::Opening | Phase::Asked => {}
            }
        }
        orders
    }

    /// `None` if it is not carrying the game with that [`Match::id`].
    pub fn delivery(&self, game: u64) -> Option<Delivery> {
        let parcel = self.parcels.iter().find(|parcel| parcel.channel.game == game)?;
        let is_hopeless = |(number, relay): (usize, &Relay)| match relay.phase {
            Phase::Ready => parcel.refusal(number).is_some(),
            _ => relay.has_failed(),
        };
        let is_late =
            parcel.seconds_unsent > PATIENCE || self.relays.iter().enumerate().all(is_hopeless);
        Some(match (self.is_sent(parcel), is_late) {
            (true, _) => Delivery::Sent,
            (false, false) => Delivery::Sending,
            (false, true) if parcel.is_refused_for_its_time() => Delivery::WrongClock,
            (false, true) => Delivery::Offline,
        })
    }

    /// Whether a relay has that game's log, and has sent all that it holds.
    pub fn is_up_to_date(&self, game: u64) -> bool {
        let is_ready = |parcel: &Parcel| {
            let mut relays = self.relays.iter().enumerate();
            relays.any(|(number, relay)| relay.phase == Phase::Ready && parcel.is_held(number))
        };
        self.parcels.iter().any(|parcel| parcel.channel.game == game && is_ready(parcel))
    }

    /// Why the relay last refused an event, if it has not taken one since.
    pub fn refusal(&self, relay: usize) -> Option<&str> {
        self.parcels.iter().find_map(|parcel| parcel.refusal(relay))
    }

    fn is_sent(&self, parcel: &Parcel) -> bool {
        let is_open = |relay: &Relay| !matches!(relay.phase, Phase::Closed | Phase::Failed);
        self.relays.iter().enumerate().any(|(number, it)| is_open(it) && parcel.is_held(number))
    }
}
