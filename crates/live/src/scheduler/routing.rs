//! Which relays get a log, and when.
//!
//! Relays ration events, and one relay that both players use is enough. So a new log goes at once to
//! the least used of those. The other relays get it when we have sent them little of late, which
//! is at once in a slow game, and soon after a quick one pauses. Any relay may lose an event, so
//! all of them get the log at once when the player leaves or the game ends.

use super::{
    Relay,
    catch_up::Fetch,
    game_sync::{GameSync, RelayCopy},
    quota::Cause,
};

/// How many relays should hold a log that may be the last for a while.
const LASTING_COPIES: usize = 3;
/// A log that has not changed for this many seconds may be the last for a while.
const QUIET_SECONDS: u32 = 10;
/// An event that has not come back after this many seconds is sent by another relay too.
const SLOW_SECONDS: u32 = 2;
/// The other player sends something to each relay that they reach at least once a minute. One whose
/// copy is this many seconds older than the newest is taken to be out of their reach.
const SHARED_SECONDS: u32 = 90;

impl GameSync {
    /// The relays to send the log to now.
    pub fn relays_to_send_to(&self, relays: &[Relay], second: u32, is_shown: bool) -> Vec<usize> {
        let all = || 0..relays.len();
        let is_usable = |number: usize| {
            let copy = &self.copies[number];
            copy.fetch == Fetch::Done
                && (copy.is_current || !relays[number].quota.is_paused(second))
                && !copy.has_been_in_flight_for(SLOW_SECONDS, second)
        };
        let has_log = |number: usize| self.copies[number].has_or_is_getting_log();
        // Only one event is on its way to a relay at a time.
        let can_send =
            |it: usize| is_usable(it) && !has_log(it) && self.copies[it].in_flight.is_none();
        let mut candidates: Vec<_> = all().filter(|&it| can_send(it)).collect();
        if candidates.is_empty() || !self.may_publish() {
            return Vec::new();
        }
        let shared = || all().filter(|&it| is_usable(it) && self.is_shared(it));
        if !is_shown || !self.game.is_under_way() || shared().next().is_none() {
            return candidates;
        }

        let is_quiet = second >= self.changed_at + QUIET_SECONDS;
        let mut copies = all().filter(|&it| is_usable(it) && has_log(it)).count();
        let mut has_shared_copy = shared().any(has_log);
        candidates.sort_by_key(|&it| (!self.is_shared(it), relays[it].quota.sent_in_last_minute()));
        candidates.retain(|&number| {
            let is_shared = self.is_shared(number);
            let is_chosen = is_shared && !has_shared_copy
                || is_quiet && copies < LASTING_COPIES
                || relays[number].has_room_for_spare_copy(second, is_quiet);
            copies += usize::from(is_chosen);
            has_shared_copy |= is_chosen && is_shared;
            is_chosen
        });
        candidates
    }

    /// Whether the log rests on enough relays, or on all that will take it.
    pub fn is_stored_widely(&self, relays: &[Relay], second: u32) -> bool {
        let may_take_it = |(copy, relay): (&RelayCopy, &Relay)| {
            !copy.is_current
                && copy.fetch != Fetch::Needed
                && relay.quota.cause().is_none_or(|cause| cause == Cause::Rationed)
                && !copy.has_been_in_flight_for(SLOW_SECONDS, second)
        };
        let copies = self.copies.iter().filter(|copy| copy.is_current).count();
        let awaited = || self.copies.iter().zip(relays).filter(|&it| may_take_it(it));
        let is_on_all = || self.is_caught_up() && awaited().next().is_none();
        // A game that has ended leaves the pool, so each relay must have had its offer by then.
        let may_skip_the_rest =
            || self.game.is_under_way() || awaited().all(|it| it.1.quota.cause().is_some());
        copies >= LASTING_COPIES && may_skip_the_rest() || copies > 0 && is_on_all()
    }

    /// Whether the other player has lately published there, and so listens there.
    fn is_shared(&self, relay: usize) -> bool {
        let newest = self.copies.iter().filter_map(|copy| copy.their_time).max().unwrap_or(0);
        self.copies[relay].their_time.is_some_and(|time| newest - time <= SHARED_SECONDS)
    }
}

impl RelayCopy {
    fn has_or_is_getting_log(&self) -> bool {
        self.is_current || self.in_flight.is_some_and(|sent| sent.is_current)
    }
}

impl Relay {
    /// The strictest relays allow eight events a minute, and both players may share one address.
    fn has_room_for_spare_copy(&self, second: u32, is_quiet: bool) -> bool {
        let most = match (self.quota.has_rationed_lately(second), is_quiet) {
            (true, _) => 1,
            (false, false) => 2,
            (false, true) => 4,
        };
        self.quota.sent_in_last_minute() < most
    }
}
