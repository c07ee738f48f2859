//! What the player is told about the network.

use super::{Relay, Scheduler, connection::PATIENCE, game_sync::GameSync, quota::Cause};

const UNREACHABLE_SECONDS: u32 = 60;

/// How a game's latest move is getting on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    /// No relay has served it back yet.
    Sending,
    /// A relay has served it back, and is still connected.
    Sent,
    /// The relays that work have had their ration of events. It will be sent when one has room.
    Busy,
    /// No relay works.
    Offline,
    /// No socket has opened for a minute. If the browser is online, a reload may help.
    Unreachable,
    /// No relay works, and one has refused it for its time.
    WrongClock,
    /// It could not be stored, and is not signed until it has been.
    NotStored,
}

impl Scheduler {
    pub fn delivery(&self, game: u64) -> Option<Delivery> {
        let game = self.game(game)?;
        let is_hopeless = |relay: &Relay| {
            if relay.connection.is_working() {
                relay.quota.cause().is_some()
            } else {
                relay.connection.has_failed()
            }
        };
        let is_late = game.seconds_unsent > PATIENCE || self.relays.iter().all(is_hopeless);
        let refuses_for = |cause| {
            let mut working = self.relays.iter().filter(|relay| relay.connection.is_working());
            working.any(|relay| relay.quota.cause() == Some(cause))
        };
        Some(if game.is_sent(&self.relays) {
            Delivery::Sent
        } else if !game.is_stored {
            Delivery::NotStored
        } else if self.seconds_unconnected >= UNREACHABLE_SECONDS {
            Delivery::Unreachable
        } else if !is_late {
            Delivery::Sending
        } else if refuses_for(Cause::Rationed) {
            Delivery::Busy
        } else if refuses_for(Cause::WrongClock) {
            Delivery::WrongClock
        } else {
            Delivery::Offline
        })
    }

    pub fn is_caught_up(&self, game: u64) -> bool {
        self.game(game).is_some_and(GameSync::is_caught_up)
    }

    pub fn is_up_to_date(&self, game: u64) -> bool {
        self.game(game)
            .is_some_and(|it| it.is_caught_up() && it.is_sent(&self.relays) && !it.has_unread())
    }

    pub fn refusal(&self, relay: usize) -> Option<&str> {
        self.relays[relay].quota.reason()
    }
}

impl GameSync {
    /// A game with nothing to publish only needs a relay that works.
    pub(super) fn is_sent(&self, relays: &[Relay]) -> bool {
        let mut working = self.copies.iter().zip(relays).filter(|it| it.1.connection.is_working());
        !self.game.can_release_move() && working.any(|it| it.0.is_current || self.log.is_none())
    }
}
