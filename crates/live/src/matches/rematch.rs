//! Offering, accepting, declining and withdrawing another game.
//!
//! An acceptance beats a withdrawal that it crossed, and two offers that cross accept each other.

use battleship_core::Side;

use super::{Match, Standing, State, blank_log};
use crate::{Protocol, Random, log::Log, nostr};

/// How long after a game, or after the last word on it, an offer is listened for.
const OFFER_SECONDS: u32 = 3 * Match::SILENCE_SECONDS;

/// Whether there is to be another game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rematch {
    /// No offer is open.
    NotOffered,
    /// The player has offered one, and waits for the answer.
    OfferedByUs,
    /// The other player has offered one.
    OfferedByThem,
    /// The other player has said no to the player's latest offer.
    Declined,
    /// Both will play. This never changes again.
    Agreed,
}

impl Match {
    /// Whether it is [`Standing::Verified`], and not of protocol 1, whose players need a new invite.
    pub fn allows_rematch(&self) -> bool {
        self.standing() == Standing::Verified && self.protocol() != Protocol::One
    }

    /// How the offers of another game stand.
    pub fn rematch(&self) -> Rematch {
        let State { ours, theirs, .. } = &self.state;
        if !self.allows_rematch() {
            Rematch::NotOffered
        } else if ours.wants_rematch || theirs.wants_rematch && ours.added.offered > 0 {
            Rematch::Agreed
        } else if self.has_open_offer(Side::Two) {
            Rematch::OfferedByThem
        } else if self.has_open_offer(Side::One) {
            Rematch::OfferedByUs
        } else if self.latest_offer(Side::One) > ours.added.withdrawn {
            Rematch::Declined
        } else {
            Rematch::NotOffered
        }
    }

    /// Offers another game, or accepts the other player's offer.
    pub fn offer_rematch(&mut self) -> bool {
        match self.rematch() {
            _ if !self.allows_rematch() => false,
            Rematch::OfferedByUs | Rematch::Agreed => false,
            Rematch::OfferedByThem => self.change_log(|log| log.wants_rematch = true),
            Rematch::NotOffered | Rematch::Declined => {
                self.change_log(|log| log.added.offered = log.added.offered.saturating_add(1))
            }
        }
    }

    /// Says no to the other player's offer.
    pub fn decline_rematch(&mut self) -> bool {
        let [ours, theirs] = Side::BOTH.map(|side| self.latest_offer(side));
        self.rematch() == Rematch::OfferedByThem
            && self.change_log(|log| (log.added.withdrawn, log.added.declined) = (ours, theirs))
    }

    /// Takes back the player's offer, or dismisses the news that it was declined.
    pub fn withdraw_rematch(&mut self) -> bool {
        let offer = self.latest_offer(Side::One);
        matches!(self.rematch(), Rematch::OfferedByUs | Rematch::Declined)
            && self.change_log(|log| log.added.withdrawn = offer)
    }

    /// The next game, once it is [`Rematch::Agreed`]. Begin it only once: a second copy has the
    /// same id, but cannot continue the first.
    pub fn next_round(&self, now: u32, random: Random) -> Option<Self> {
        (self.rematch() == Rematch::Agreed).then(|| self.following(now, random))
    }

    /// The game that follows this one, with the same players and keys.
    pub(crate) fn following(&self, now: u32, random: Random) -> Self {
        let State { invite, secret_key, public_key, ours, theirs, round, .. } = &self.state;
        let seated = |log: &Log| Log {
            guest: log.guest,
            ..blank_log(&log.name, log.added.avatar, log.added.livery)
        };
        let (keys, logs) = ((*secret_key, *public_key), [seated(ours), seated(theirs)]);
        let state = State::new(invite.clone(), keys, logs, now, random);
        Self::opening(State { round: round + 1, ..state })
    }

    /// Whether a finished game should stay in the pool, for an offer or for the answer to one.
    pub fn may_bring_rematch(&self, now: u32) -> bool {
        let waited = now.saturating_sub(self.state.moved_at);
        match self.rematch() {
            Rematch::Agreed => false,
            Rematch::OfferedByUs => waited < nostr::KEPT_SECONDS,
            _ => self.allows_rematch() && waited < OFFER_SECONDS,
        }
    }

    pub(super) fn accept_crossed_offers(&mut self) {
        if self.has_open_offer(Side::One) && self.rematch() == Rematch::OfferedByThem {
            self.offer_rematch();
        }
    }

    fn latest_offer(&self, side: Side) -> u32 {
        self.log_of(side).added.offered
    }

    fn has_open_offer(&self, side: Side) -> bool {
        let closed = self.log_of(side).added.withdrawn.max(self.log_of(!side).added.declined);
        self.latest_offer(side) > closed
    }
}
