//! One game's log, and what each relay is known to hold of that game.

use std::rc::Rc;

use super::{
    Relay,
    catch_up::{CatchUp, Fetch},
    inbox::Inbox,
};
use crate::{Match, SignedLog, Standing, log::Log};

pub struct GameSync {
    /// As the client last gave it.
    pub game: Match,
    /// Whether a reload would find the game as it is here.
    pub is_stored: bool,
    /// What is to be published.
    pub log: Option<Log>,
    /// By the number of the relay.
    pub copies: Vec<RelayCopy>,
    /// The second at which the log last changed.
    pub changed_at: u32,
    pub seconds_unsent: u32,
    inbox: Inbox,
    has_changed_since_tick: bool,
    catch_up: CatchUp,
}

/// What one relay holds of the game. It is known only while the relay is connected.
#[derive(Clone, Default)]
pub struct RelayCopy {
    pub fetch: Fetch,
    /// The time and log of our latest event that the relay has served.
    stored: Option<(u32, Rc<SignedLog>)>,
    /// Whether that is the log as it now stands.
    pub is_current: bool,
    /// Whether it has served that event since it was last asked for all that it has.
    is_confirmed: bool,
    pub in_flight: Option<InFlight>,
    /// The time of the other player's latest event that the relay has served.
    pub their_time: Option<u32>,
}

/// An event that has been neither served back nor refused.
#[derive(Clone, Copy)]
pub struct InFlight {
    pub time: u32,
    pub sent_at: u32,
    pub is_current: bool,
}

impl GameSync {
    pub fn new(game: &Match, relays: usize, second: u32) -> Self {
        Self {
            game: game.clone(),
            is_stored: true,
            log: game.log(),
            copies: vec![RelayCopy::default(); relays],
            changed_at: second,
            seconds_unsent: 0,
            inbox: Inbox::default(),
            has_changed_since_tick: false,
            catch_up: CatchUp::NoAnswer,
        }
    }

    pub fn update(&mut self, game: &Match, second: u32) {
        if game.state == self.game.state {
            return;
        }
        (self.game, self.has_changed_since_tick) = (game.clone(), true);
        let log = game.log();
        if log != self.log {
            for copy in &mut self.copies {
                copy.is_current = copy.stored.as_ref().is_some_and(|(_, it)| it.log == log);
                copy.in_flight.iter_mut().for_each(|it| it.is_current = false);
            }
            (self.log, self.changed_at) = (log, second);
        }
    }

    pub fn tick(&mut self) {
        // The client may have gone back to an older save, to which old logs are news again.
        if std::mem::take(&mut self.has_changed_since_tick) {
            self.inbox.mark_all_unread();
        }
    }

    /// Asks every relay again, since another tab or device may have played meanwhile.
    pub fn fetch_again(&mut self) {
        self.copies.iter_mut().for_each(|copy| copy.fetch = Fetch::Needed);
        self.catch_up = CatchUp::NoAnswer;
    }

    pub fn advance_catch_up(&mut self, relays: &[Relay], second: u32) {
        self.catch_up.advance(&mut self.copies, relays, second);
    }

    /// Whether some relay has answered, and the others are still being waited for.
    pub fn is_catching_up(&self) -> bool {
        !matches!(self.catch_up, CatchUp::NoAnswer | CatchUp::Done)
    }

    /// Whether the relays have answered, and the game has taken in all that they hold of our log.
    pub fn is_caught_up(&self) -> bool {
        self.catch_up == CatchUp::Done && self.follows_published_logs()
    }

    /// A host who is inviting has made no move that could clash, and is about to leave for a chat
    /// app. So that log need not wait for the slower relays.
    pub fn may_publish(&self) -> bool {
        let may_skip_waiting = || self.game.standing() == Standing::Inviting;
        self.log.is_some()
            && self.is_stored
            && (self.catch_up == CatchUp::Done || may_skip_waiting())
            && self.follows_published_logs()
    }

    fn follows_published_logs(&self) -> bool {
        let own = self.inbox.logs().filter(|it| it.author == self.game.state.public_key);
        let mut published = own.filter_map(|it| it.log.as_ref());
        published.all(|old| self.log.as_ref().is_none_or(|log| log.may_follow(old)))
    }

    pub fn has_unread(&self) -> bool {
        self.inbox.has_unread()
    }

    /// The logs that would change the game, our own first.
    pub fn take_news(&mut self, is_stored_widely: bool) -> Vec<SignedLog> {
        let own_key = self.game.state.public_key;
        let mut logs = self.inbox.read(|signed| {
            if signed.author == own_key {
                // A finished game leaves the pool once its log has come back.
                signed.log == self.log && !is_stored_widely
            } else {
                // A game is recorded once it is checked, so that must not be done from an old save.
                signed.log.as_ref().is_some_and(|log| log.reveal.is_some())
                    && self.catch_up != CatchUp::Done
            }
        });
        logs.retain(|signed| self.game.is_news(signed, self.log.as_ref()));
        logs.sort_by_key(|signed| signed.author != own_key);
        logs.into_iter().map(Rc::unwrap_or_clone).collect()
    }

    /// Says whether it is the event of ours that was on its way to that relay.
    pub fn note_served(&mut self, relay: usize, time: u32, signed: &Rc<SignedLog>) -> bool {
        let (own_key, peer) = (self.game.state.public_key, self.game.peer());
        self.inbox.add(signed, |author| author == own_key || Some(author) == peer);
        let copy = &mut self.copies[relay];
        if signed.author != own_key {
            if peer.is_none_or(|peer| peer == signed.author) {
                copy.their_time = copy.their_time.max(Some(time));
            }
            return false;
        }
        if copy.stored.as_ref().is_none_or(|&(stored, _)| time >= stored) {
            (copy.is_current, copy.is_confirmed) = (signed.log == self.log, true);
            copy.stored = Some((time, Rc::clone(signed)));
        }
        copy.in_flight.take_if(|sent| sent.time <= time).is_some()
    }
}

impl RelayCopy {
    pub fn begin_fetching(&mut self) {
        if self.fetch == Fetch::Needed {
            (self.fetch, self.is_confirmed) = (Fetch::Requested, false);
        }
    }

    /// A relay that has lost our event since it took it is to be sent another.
    pub fn end_fetching(&mut self) {
        if self.fetch == Fetch::Requested {
            self.fetch = Fetch::Done;
            self.is_current &= self.is_confirmed;
        }
    }

    /// Gives the time for the event. It must rise, since of two in one second a relay may keep the
    /// older.
    pub fn begin_sending(&mut self, now: u32, second: u32) -> u32 {
        let time = self.stored.as_ref().map_or(now, |(time, _)| now.max(time.saturating_add(1)));
        self.in_flight = Some(InFlight { time, sent_at: second, is_current: true });
        time
    }

    pub fn has_been_in_flight_for(&self, seconds: u32, second: u32) -> bool {
        self.in_flight.is_some_and(|sent| second >= sent.sent_at + seconds)
    }
}
