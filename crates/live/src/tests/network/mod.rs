//! Two devices and some relays, in simulated time. It drives the scheduler as the pool and the client
//! do, but leaves out frames and signatures, which would make thousands of games too slow.

mod device;
mod relay;

use rand::seq::IndexedRandom;

use super::*;
use crate::Delivery;
use device::{Device, Event, ToDevice, ToRelay};
use relay::Relay;
pub use relay::{Habit, OnRepeat};

/// A step is 250 ms.
pub const STEPS_A_SECOND: u32 = 4;

pub struct Network {
    pub step: u32,
    pub devices: [Device; 2],
    pub relays: Vec<Relay>,
}

impl Network {
    pub fn new(both: [Match; 2], relays: usize) -> Self {
        Self {
            step: 0,
            devices: both.map(|game| Device::new(game, relays)),
            relays: (0..relays).map(|_| Relay::new()).collect(),
        }
    }

    pub fn games(&self) -> [Match; 2] {
        self.devices.each_ref().map(|device| device.game.clone())
    }

    pub fn standings(&self) -> [Standing; 2] {
        self.devices.each_ref().map(|device| device.game.standing())
    }

    pub fn delivery(&self, side: usize) -> Delivery {
        self.devices[side].scheduler.delivery(self.devices[side].game.id()).unwrap()
    }

    pub fn relays_with_latest_log(&self, side: usize) -> Vec<usize> {
        let log = self.devices[side].game.log();
        let has_it = |it: &Relay| it.stored(side, self.step).is_some_and(|it| it.signed.log == log);
        (0..self.relays.len()).filter(|&number| has_it(&self.relays[number])).collect()
    }

    pub fn act<T>(&mut self, side: usize, change: impl FnOnce(&mut Match) -> T) -> T {
        self.read_clock(side);
        let result = change(&mut self.devices[side].game);
        self.drive(side);
        result
    }

    pub fn set_shown(&mut self, side: usize, is_shown: bool) {
        self.read_clock(side);
        self.devices[side].is_shown = is_shown;
        self.devices[side].scheduler.set_shown(is_shown);
        self.drive(side);
    }

    pub fn reload(&mut self, side: usize, game: Match) {
        let (is_offline, clock) = (self.devices[side].is_offline, self.step / STEPS_A_SECOND);
        self.devices[side] = Device { is_offline, clock, ..Device::new(game, self.relays.len()) };
    }

    /// They stop carrying anything, and the device is not told.
    pub fn kill_sockets(&mut self, side: usize) {
        self.devices[side].sockets.fill_with(|| None);
    }

    pub fn serve_an_old_event(&mut self, side: usize, rng: &mut Rng) {
        let number = rng.random_range(0..self.relays.len());
        if let Some(event) = self.relays[number].history.choose(rng).cloned() {
            self.broadcast(side, number, &event);
        }
    }

    pub fn run(&mut self, seconds: u32) {
        (0..seconds * STEPS_A_SECOND).for_each(|_| self.advance());
    }

    /// Gives the milliseconds that it took.
    pub fn run_until(&mut self, is_done: impl Fn(&Self) -> bool) -> u32 {
        let start = self.step;
        while !is_done(self) {
            assert!(self.step < start + 600 * STEPS_A_SECOND, "stuck at {:?}", self.standings());
            self.advance();
        }
        (self.step - start) * 1000 / STEPS_A_SECOND
    }

    pub fn advance(&mut self) {
        self.step += 1;
        let step = self.step;
        for side in 0..2 {
            if step.is_multiple_of(STEPS_A_SECOND * self.devices[side].timer_period) {
                self.read_clock(side);
                self.drive(side);
            }
            for number in 0..self.relays.len() {
                while let Some(socket) = &mut self.devices[side].sockets[number] {
                    if let Some((_, message)) = socket.to_relay.pop_front_if(|it| it.0 <= step) {
                        self.handle(side, number, message);
                    } else if let Some((_, it)) = socket.to_device.pop_front_if(|it| it.0 <= step) {
                        self.read_clock(side);
                        self.devices[side].receive(number, it);
                        self.drive(side);
                    } else {
                        break;
                    }
                }
            }
        }
    }

    fn read_clock(&mut self, side: usize) {
        self.devices[side].read_clock(self.step / STEPS_A_SECOND);
    }

    /// The steps that `RelayPool` asks of the client.
    fn drive(&mut self, side: usize) {
        let now = NOW + self.step / STEPS_A_SECOND;
        let device = &mut self.devices[side];
        let Device { game, scheduler, last_stored, .. } = device;
        scheduler.take_news().iter().for_each(|log| game.receive(log, now));
        scheduler.set_games([&*game]);
        if game.can_release_move() && scheduler.is_caught_up(game.id()) {
            game.release_move();
            scheduler.set_games([&*game]);
        }
        let is_unstored = last_stored.as_ref().is_some_and(|old| old.state != game.state);
        scheduler.set_unstored(is_unstored.then(|| game.id()).as_slice());
        for (number, task) in scheduler.tasks(now) {
            let relay = &self.relays[number];
            let Some(message) = device.carry_out(number, &task, relay.habit != Habit::Bars(side))
            else {
                continue;
            };
            if let Some(socket) = &mut device.sockets[number] {
                socket.to_relay.push_back((self.step + relay.latency, message));
            }
        }
    }

    fn handle(&mut self, side: usize, number: usize, message: ToRelay) {
        let relay = &mut self.relays[number];
        let subscriptions = &mut self.devices[side].sockets[number].as_mut().unwrap().subscriptions;
        match (message, relay.habit) {
            (ToRelay::Connect, _) => self.reply(side, number, ToDevice::Opened),
            (_, Habit::Mute) | (ToRelay::Publish(_), Habit::DropsEvents) => {}
            (ToRelay::Request(id), _) => {
                for message in relay.subscribe(subscriptions, id, self.step) {
                    self.reply(side, number, message);
                }
            }
            (ToRelay::Unsubscribe(id), _) => subscriptions.retain(|&other| other != id),
            (ToRelay::Publish(event), _) => match relay.take(side, &event, self.step) {
                Ok(true) => (0..2).for_each(|side| self.broadcast(side, number, &event)),
                Ok(false) => {}
                Err(reason) => {
                    self.reply(side, number, ToDevice::Refused { time: event.time, reason });
                }
            },
        }
    }

    fn broadcast(&mut self, side: usize, number: usize, event: &Event) {
        let socket = self.devices[side].sockets[number].as_ref();
        for _ in 0..socket.map_or(0, |it| it.subscriptions.len()) {
            self.reply(side, number, ToDevice::Event(event.clone()));
        }
    }

    fn reply(&mut self, side: usize, number: usize, message: ToDevice) {
        let socket = self.devices[side].sockets[number].as_mut().unwrap();
        socket.to_device.push_back((self.step + self.relays[number].latency, message));
    }
}
