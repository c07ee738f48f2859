//! Joins the scheduler to Nostr's frames and to each game's keys.

mod event_cache;

use std::mem;

use crate::{
    Delivery, Match, Random, SignedLog,
    nostr::{self, Reply},
    scheduler::{Scheduler, Task},
};
use event_cache::EventCache;

/// Two players' events, and room for those of others who have the invite.
const EVENTS_FETCHED_A_GAME: usize = 10;
/// A test is frequent, so it fetches only the newest few events of all the games.
const EVENTS_FETCHED_BY_A_TEST: usize = 4;

/// What the caller must do with the socket of the relay that has this number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SocketCommand {
    /// Open it.
    Open(usize),
    /// Send this frame.
    Send(usize, String),
    /// Close it, and report nothing more of it.
    Close(usize),
}

/// Keeps games in step with the relays. It connects only while it has a game.
///
/// Tell it whatever happens to a socket, the page or the clock. After each thing, and after any
/// change to a game:
///
/// 1. Give each log of [`RelayPool::take_news`] to its game's [`Match::receive`].
/// 2. Save them, and call [`RelayPool::set_games`] and [`RelayPool::set_unstored`].
/// 3. For each game that [`RelayPool::is_caught_up`], call [`Match::release_move`]. If that changed
///    a game, save it and call [`RelayPool::set_games`] again.
/// 4. Carry out [`RelayPool::commands`].
pub struct RelayPool {
    scheduler: Scheduler,
    relays: usize,
    caches: Vec<EventCache>,
}

impl RelayPool {
    /// A longer frame is dropped unread.
    pub const MOST_FRAME_BYTES: usize = 16 * 1024;

    /// The relays are known by their numbers, from zero. The page is taken to be shown.
    pub fn new(relays: usize) -> Self {
        Self { scheduler: Scheduler::new(relays), relays, caches: Vec::new() }
    }

    /// Makes these its games, as they now stand. One that has not changed costs a comparison.
    pub fn set_games<'a>(&mut self, games: impl IntoIterator<Item = &'a Match>) {
        let mut old = mem::take(&mut self.caches);
        self.scheduler.set_games(games.into_iter().filter(|game| {
            let known = old.iter().position(|cache| cache.channel.game == game.id());
            let known = known.map(|index| old.swap_remove(index));
            let cache = known.or_else(|| EventCache::new(game, self.relays));
            cache.map(|cache| self.caches.push(cache)).is_some()
        }));
    }

    /// Nothing is signed for the games with these ids, whose latest state could not be stored. A
    /// reload would bring back an older one, from which the player could contradict it.
    pub fn set_unstored(&mut self, games: &[u64]) {
        self.scheduler.set_unstored(games);
    }

    /// To be called about once a second, and before it is told of anything else. A hidden page's
    /// timers may run only once a minute, so give the seconds that have really passed.
    pub fn pass_time(&mut self, seconds: u32) {
        self.scheduler.pass_time(seconds);
    }

    /// Every socket is tested when the page is shown again.
    pub fn set_shown(&mut self, is_shown: bool) {
        self.scheduler.set_shown(is_shown);
    }

    /// A hidden page tests its silent sockets only if it is to notify the player of a move.
    pub fn set_notifying(&mut self, is_notifying: bool) {
        self.scheduler.set_notifying(is_notifying);
    }

    /// The browser is online again. Every socket is tested, and every closed one is opened.
    pub fn network_changed(&mut self) {
        self.scheduler.network_changed();
    }

    /// The relay's socket has opened.
    pub fn opened(&mut self, relay: usize) {
        self.scheduler.opened(relay);
    }

    /// The relay's socket has closed, or would not open.
    pub fn closed(&mut self, relay: usize) {
        self.scheduler.closed(relay);
    }

    /// The relay has sent this frame.
    pub fn receive(&mut self, relay: usize, frame: &str) {
        if !self.scheduler.admit_frame(relay) || frame.len() > Self::MOST_FRAME_BYTES {
            return;
        }
        match Reply::parse(frame) {
            Some(Reply::Event(event)) => {
                let is_its = |cache: &&mut EventCache| Some(&*cache.channel.topic) == event.topic();
                for signed in self.caches.iter_mut().filter(is_its).filter_map(|it| it.open(&event))
                {
                    self.scheduler.served(relay, signed.game, event.created_at, &signed);
                }
            }
            Some(Reply::Refused { id, reason }) => {
                for cache in &self.caches {
                    if let Some(time) = cache.time_of(&id) {
                        self.scheduler.refused(relay, cache.channel.game, time, &reason);
                    }
                }
            }
            Some(Reply::EndOfStored(number)) => self.scheduler.end_of_stored(relay, number),
            Some(Reply::Closed(number)) => self.scheduler.unsubscribed(relay, number),
            None => {}
        }
    }

    /// The logs that would change a game as [`RelayPool::set_games`] last had it. Usually none.
    pub fn take_news(&mut self) -> Vec<SignedLog> {
        self.scheduler.take_news()
    }

    /// What is to be done now. `now` is in seconds since 1970.
    pub fn commands(&mut self, now: u32, random: Random) -> Vec<SocketCommand> {
        let tasks = self.scheduler.tasks(now).into_iter();
        tasks.filter_map(|(relay, task)| self.command(relay, &task, random)).collect()
    }

    /// Whether the relays have said what they hold of our own log, and the game with that
    /// [`Match::id`] has taken it in. Until then its save may be an old one, and no move is signed.
    pub fn is_caught_up(&self, game: u64) -> bool {
        self.scheduler.is_caught_up(game)
    }

    /// Whether the game is caught up, a relay has its log, and no news is waiting.
    pub fn is_up_to_date(&self, game: u64) -> bool {
        self.scheduler.is_up_to_date(game)
    }

    /// `None` if it does not have the game with that [`Match::id`].
    pub fn delivery(&self, game: u64) -> Option<Delivery> {
        self.scheduler.delivery(game)
    }

    /// Why the relay last refused an event, if it has not taken one since.
    pub fn refusal(&self, relay: usize) -> Option<&str> {
        self.scheduler.refusal(relay)
    }

    fn command(&mut self, relay: usize, task: &Task, random: Random) -> Option<SocketCommand> {
        let frame = match *task {
            Task::Open => return Some(SocketCommand::Open(relay)),
            Task::Close => return Some(SocketCommand::Close(relay)),
            Task::Subscribe(number) => {
                self.subscription(number, EVENTS_FETCHED_A_GAME * self.caches.len())
            }
            Task::Test(number) => self.subscription(number, EVENTS_FETCHED_BY_A_TEST),
            Task::Unsubscribe(number) => nostr::end_of_subscription(number),
            Task::Publish { game, time } => {
                let cache = self.caches.iter_mut().find(|cache| cache.channel.game == game)?;
                cache.publication(self.scheduler.log(game)?, time, random)
            }
        };
        Some(SocketCommand::Send(relay, frame))
    }

    fn subscription(&self, number: u32, limit: usize) -> String {
        let topics: Vec<_> = self.caches.iter().map(|cache| &*cache.channel.topic).collect();
        nostr::subscription(number, &topics, limit)
    }
}
