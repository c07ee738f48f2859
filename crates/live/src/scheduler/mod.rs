//! Decides when to connect to each relay, what to ask of it and what to send it.
//!
//! It knows nothing of frames or cryptography, which [`RelayPool`](crate::RelayPool) adds.

mod catch_up;
mod connection;
mod delivery;
mod game_sync;
mod inbox;
mod quota;
mod routing;

use std::{mem, rc::Rc};

use crate::{Match, SignedLog, log::Log};
use catch_up::Fetch;
use connection::{Connection, PATIENCE, Phase};
pub use delivery::Delivery;
use game_sync::{GameSync, RelayCopy};
use quota::Quota;

/// Relays that answer and then drop us must not keep ending each other's pauses.
const SECONDS_BETWEEN_RECOVERIES: u32 = 15;

/// What is to be done with a relay.
pub enum Task {
    Open,
    Close,
    /// Subscribe to every game under this number, and fetch all that is stored.
    Subscribe(u32),
    /// Subscribe again, to learn whether the socket is alive.
    Test(u32),
    Unsubscribe(u32),
    Publish {
        game: u64,
        time: u32,
    },
}

#[derive(Default)]
pub struct Relay {
    connection: Connection,
    quota: Quota,
}

pub struct Scheduler {
    relays: Vec<Relay>,
    games: Vec<GameSync>,
    /// Counts the time that has passed, since the device's clock may be wrong or may jump.
    second: u32,
    is_shown: bool,
    is_notifying: bool,
    /// Whether the next subscriptions test sockets that may have died unnoticed.
    doubts_sockets: bool,
    seconds_unconnected: u32,
    next_recovery_at: u32,
}

impl Scheduler {
    pub fn new(relays: usize) -> Self {
        Self {
            relays: (0..relays).map(|_| Relay::default()).collect(),
            games: Vec::new(),
            second: 0,
            is_shown: true,
            is_notifying: false,
            doubts_sockets: false,
            seconds_unconnected: 0,
            next_recovery_at: 0,
        }
    }

    pub fn set_games<'a>(&mut self, games: impl IntoIterator<Item = &'a Match>) {
        let mut old = mem::take(&mut self.games);
        for game in games {
            let known = old.iter().position(|it| it.game.id() == game.id());
            let mut sync = match known {
                Some(index) => old.swap_remove(index),
                None => GameSync::new(game, self.relays.len(), self.second),
            };
            sync.update(game, self.second);
            self.games.push(sync);
        }
    }

    pub fn set_unstored(&mut self, games: &[u64]) {
        for sync in &mut self.games {
            sync.is_stored = !games.contains(&sync.game.id());
        }
    }

    pub fn log(&self, game: u64) -> Option<&Log> {
        self.game(game)?.log.as_ref()
    }

    pub fn pass_time(&mut self, seconds: u32) {
        if seconds == 0 {
            return;
        }
        self.second += seconds;
        let second = self.second;
        for (number, Relay { connection, quota }) in self.relays.iter_mut().enumerate() {
            connection.earn_credit(seconds);
            connection.check_deadline(second);
            quota.tick(second);
            let is_lost =
                |it: &GameSync| it.copies[number].has_been_in_flight_for(PATIENCE, second);
            if self.games.iter().any(is_lost) {
                connection.phase = Phase::Failed;
            }
        }
        for game in &mut self.games {
            game.tick();
            // Waiting for the slower relays to answer is no sign of being offline.
            let is_fine = game.is_catching_up() || !game.is_stored || game.is_sent(&self.relays);
            game.seconds_unsent = if is_fine { 0 } else { game.seconds_unsent + seconds };
        }
        let is_connected = self.relays.iter().any(|relay| relay.connection.phase == Phase::Open);
        let is_trying = self.is_shown && !is_connected && !self.games.is_empty();
        self.seconds_unconnected = if is_trying { self.seconds_unconnected + seconds } else { 0 };
    }

    pub fn set_shown(&mut self, is_shown: bool) {
        if is_shown && !self.is_shown {
            self.test_sockets();
        }
        self.is_shown = is_shown;
    }

    pub fn set_notifying(&mut self, is_notifying: bool) {
        self.is_notifying = is_notifying;
    }

    pub fn network_changed(&mut self) {
        self.test_sockets();
        self.relays.iter_mut().for_each(|relay| relay.connection.end_pause());
        self.seconds_unconnected = 0;
    }

    fn test_sockets(&mut self) {
        self.doubts_sockets = true;
        self.games.iter_mut().for_each(GameSync::fetch_again);
        let is_in_outage = self.is_in_outage();
        for Relay { connection, quota } in &mut self.relays {
            quota.forget_wrong_clock();
            if is_in_outage || connection.has_ever_answered {
                connection.end_pause();
            }
        }
    }

    pub fn opened(&mut self, relay: usize) {
        let connection = &mut self.relays[relay].connection;
        if matches!(connection.phase, Phase::Opening { .. }) {
            connection.phase = Phase::Open;
        }
    }

    pub fn closed(&mut self, relay: usize) {
        let connection = &mut self.relays[relay].connection;
        if matches!(connection.phase, Phase::Opening { .. } | Phase::Open) {
            connection.phase = Phase::Failed;
        }
    }

    /// Some relays confirm the end of an earlier subscription, which is no failure.
    pub fn unsubscribed(&mut self, relay: usize, subscription: u32) {
        if subscription == self.relays[relay].connection.subscription {
            self.closed(relay);
        }
    }

    /// To be asked before each frame is read.
    pub fn admit_frame(&mut self, relay: usize) -> bool {
        self.relays[relay].connection.admit_frame(self.second)
    }

    pub fn served(&mut self, relay: usize, game: u64, time: u32, signed: &Rc<SignedLog>) {
        let Some(game) = self.games.iter_mut().find(|it| it.game.id() == game) else {
            return;
        };
        let Relay { connection, quota } = &mut self.relays[relay];
        if game.note_served(relay, time, signed) {
            quota.note_accepted();
            connection.reset_failures();
        }
    }

    pub fn end_of_stored(&mut self, relay: usize, subscription: u32) {
        let was_in_outage = self.is_in_outage();
        if !self.relays[relay].connection.note_answer(subscription) {
            return;
        }
        self.games.iter_mut().for_each(|game| game.copies[relay].end_fetching());
        // The network is back, so the others may work too.
        if was_in_outage && self.second >= self.next_recovery_at {
            self.next_recovery_at = self.second + SECONDS_BETWEEN_RECOVERIES;
            self.relays.iter_mut().for_each(|relay| relay.connection.end_pause());
        }
    }

    pub fn refused(&mut self, relay: usize, game: u64, time: u32, reason: &str) {
        let Some(game) = self.games.iter_mut().find(|it| it.game.id() == game) else { return };
        if game.copies[relay].in_flight.take_if(|sent| sent.time == time).is_some() {
            self.relays[relay].quota.note_refused(reason, self.second);
        }
    }

    pub fn take_news(&mut self) -> Vec<SignedLog> {
        let mut news = Vec::new();
        for game in &mut self.games {
            game.advance_catch_up(&self.relays, self.second);
            if game.has_unread() {
                news.extend(game.take_news(game.is_stored_widely(&self.relays, self.second)));
            }
        }
        news
    }

    /// What is to be done now, by the number of the relay. `now` is in seconds since 1970.
    pub fn tasks(&mut self, now: u32) -> Vec<(usize, Task)> {
        let mut tasks = Vec::new();
        for number in 0..self.relays.len() {
            let Some(task) = self.socket_task(number) else { continue };
            if let Task::Subscribe(subscription @ 2..) | Task::Test(subscription @ 2..) = task {
                tasks.push((number, Task::Unsubscribe(subscription - 1)));
            }
            tasks.push((number, task));
        }
        self.doubts_sockets = false;
        for game in &mut self.games {
            for number in game.relays_to_send_to(&self.relays, self.second, self.is_shown) {
                let time = game.copies[number].begin_sending(now, self.second);
                self.relays[number].quota.note_sent(self.second);
                self.relays[number].connection.earn_credit(1);
                tasks.push((number, Task::Publish { game: game.game.id(), time }));
            }
        }
        tasks
    }

    fn socket_task(&mut self, number: usize) -> Option<Task> {
        // A relay that has never answered is probably dead, if any other ever has.
        let is_worth_hurrying = self.relays[number].connection.has_ever_answered
            || self.relays.iter().all(|relay| !relay.connection.has_ever_answered);
        let is_in_outage = is_worth_hurrying && self.is_in_outage();
        let (second, is_needed) = (self.second, !self.games.is_empty());
        let connection = &mut self.relays[number].connection;
        let mut copies = self.games.iter_mut().map(|game| &mut game.copies[number]);
        match connection.phase {
            Phase::Failed => {
                connection.pause(second);
                copies.for_each(|copy| *copy = RelayCopy::default());
                Some(Task::Close)
            }
            Phase::Opening { .. } | Phase::Open if !is_needed => {
                connection.phase = Phase::Idle;
                Some(Task::Close)
            }
            _ if is_needed && connection.is_due(second, is_in_outage) => {
                connection.begin_opening(second);
                Some(Task::Open)
            }
            _ if !connection.can_request() => None,
            _ if copies.any(|copy| copy.fetch == Fetch::Needed) => {
                let subscription = connection.note_request(second, self.doubts_sockets);
                self.games.iter_mut().for_each(|game| game.copies[number].begin_fetching());
                Some(Task::Subscribe(subscription))
            }
            _ if (self.is_shown || self.is_notifying) && connection.needs_test(second) => {
                Some(Task::Test(connection.note_request(second, false)))
            }
            _ => None,
        }
    }

    fn is_in_outage(&self) -> bool {
        !self.relays.iter().any(|relay| relay.connection.is_working())
    }

    fn game(&self, id: u64) -> Option<&GameSync> {
        self.games.iter().find(|it| it.game.id() == id)
    }
}
