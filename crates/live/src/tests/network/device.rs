//! A simulated device, and what passes through its sockets.

use std::{collections::VecDeque, rc::Rc};

use crate::{
    Match, SignedLog,
    scheduler::{Scheduler, Task},
};

pub struct Device {
    pub game: Match,
    pub is_shown: bool,
    /// New sockets then never open.
    pub is_offline: bool,
    /// The seconds from one run of its timer to the next.
    pub timer_period: u32,
    /// The game as it was last stored, while storage is full.
    pub last_stored: Option<Match>,
    /// The second up to which the scheduler has been told of the time.
    pub clock: u32,
    pub events_sent: usize,
    /// By relay.
    pub requests_sent: Vec<usize>,
    pub sockets_opened: Vec<usize>,
    pub scheduler: Scheduler,
    /// `None` if it is closed, or dead without the device knowing.
    pub sockets: Vec<Option<Socket>>,
}

#[derive(Clone)]
pub struct Event {
    pub time: u32,
    pub signed: Rc<SignedLog>,
}

/// Each message waits with the step at which it arrives.
#[derive(Default)]
pub struct Socket {
    /// The relay sends each event once for each of these.
    pub subscriptions: Vec<u32>,
    pub to_relay: VecDeque<(u32, ToRelay)>,
    pub to_device: VecDeque<(u32, ToDevice)>,
}

pub enum ToRelay {
    Connect,
    Request(u32),
    Unsubscribe(u32),
    Publish(Event),
}

pub enum ToDevice {
    Opened,
    Event(Event),
    EndOfStored(u32),
    Notice,
    Refused { time: u32, reason: &'static str },
}

impl Device {
    pub fn new(game: Match, relays: usize) -> Self {
        Self {
            game,
            is_shown: true,
            is_offline: false,
            timer_period: 1,
            last_stored: None,
            clock: 0,
            events_sent: 0,
            requests_sent: vec![0; relays],
            sockets_opened: vec![0; relays],
            scheduler: Scheduler::new(relays),
            sockets: (0..relays).map(|_| None).collect(),
        }
    }

    pub fn read_clock(&mut self, second: u32) {
        self.scheduler.pass_time(second - self.clock);
        self.clock = second;
    }

    pub fn carry_out(&mut self, number: usize, task: &Task, is_reachable: bool) -> Option<ToRelay> {
        match *task {
            Task::Open => {
                self.sockets_opened[number] += 1;
                self.sockets[number] = (is_reachable && !self.is_offline).then(Socket::default);
                Some(ToRelay::Connect)
            }
            Task::Close => {
                self.sockets[number] = None;
                None
            }
            Task::Subscribe(subscription) | Task::Test(subscription) => {
                self.requests_sent[number] += 1;
                Some(ToRelay::Request(subscription))
            }
            Task::Unsubscribe(subscription) => Some(ToRelay::Unsubscribe(subscription)),
            Task::Publish { game, time } => {
                self.events_sent += 1;
                let (author, log) = (self.game.state.public_key, self.scheduler.log(game).cloned());
                let signed = Rc::new(SignedLog { game, author, log });
                Some(ToRelay::Publish(Event { time, signed }))
            }
        }
    }

    pub fn receive(&mut self, number: usize, message: ToDevice) {
        let (game, scheduler) = (self.game.id(), &mut self.scheduler);
        match message {
            ToDevice::Opened => scheduler.opened(number),
            _ if !scheduler.admit_frame(number) => {}
            ToDevice::Event(Event { time, signed }) => {
                scheduler.served(number, game, time, &signed);
            }
            ToDevice::EndOfStored(subscription) => scheduler.end_of_stored(number, subscription),
            ToDevice::Notice => {}
            ToDevice::Refused { time, reason } => scheduler.refused(number, game, time, reason),
        }
    }
}
