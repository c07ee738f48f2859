//! Two devices and some relays, in simulated time. It drives the scheduler as the pool and the client
//! do, but leaves out frames and signatures, which would make thousands of games too slow.

mod device;

use std::collections::VecDeque;

use rand::seq::IndexedRandom;

use super::*;
use crate::Delivery;
use device::{Device, Event, ToDevice, ToRelay};

/// A step is 250 ms.
pub const STEPS_A_SECOND: u32 = 4;

pub struct Network {
    pub step: u32,
    pub devices: [Device; 2],
    pub relays: Vec<Relay>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Habit {
    #[default]
    Works,
    /// It accepts the socket, and never says anything.
    Mute,
    /// It answers requests, and ignores events.
    DropsEvents,
    /// The device of that number cannot reach it.
    Bars(usize),
}

#[derive(Default)]
pub struct Relay {
    pub habit: Habit,
    /// In steps, each way.
    pub latency: u32,
    pub events_a_minute: Option<usize>,
    /// Whether the two devices have one ration between them.
    pub sees_one_address: bool,
    pub refusals: usize,
    accepted_at: [VecDeque<u32>; 2],
    /// The latest of each device.
    stored: [Option<Event>; 2],
    history: Vec<Event>,
}

impl Network {
    pub fn new(both: [Match; 2], relays: usize) -> Self {
        Self {
            step: 0,
            devices: both.map(|game| Device::new(game, relays)),
            relays: (0..relays).map(|_| Relay { latency: 1, ..Relay::default() }).collect(),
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
        let has_it = |it: &Relay| it.stored[side].as_ref().is_some_and(|it| it.signed.log == log);
        (0..self.relays.len()).filter(|&number| has_it(&self.relays[number])).collect()
    }

    pub fn act<T>(&mut self, side: usize, change: impl FnOnce(&mut Match) -> T) -> T {
        let result = change(&mut self.devices[side].game);
        self.drive(side);
        result
    }

    pub fn set_shown(&mut self, side: usize, is_shown: bool) {
        self.devices[side].is_shown = is_shown;
        self.devices[side].scheduler.set_shown(is_shown);
        self.drive(side);
    }

    pub fn reload(&mut self, side: usize, game: Match) {
        let is_offline = self.devices[side].is_offline;
        self.devices[side] = Device { is_offline, ..Device::new(game, self.relays.len()) };
    }

    /// They stop carrying anything, and the device is not told.
    pub fn kill_sockets(&mut self, side: usize) {
        self.devices[side].sockets.fill_with(|| None);
    }

    pub fn serve_an_old_event(&mut self, side: usize, rng: &mut Rng) {
        let number = rng.random_range(0..self.relays.len());
        if let Some(event) = self.relays[number].history.choose(rng).cloned() {
            self.broadcast(side, number, event);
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
            if step.is_multiple_of(STEPS_A_SECOND) {
                self.devices[side].scheduler.tick();
                self.drive(side);
            }
            for number in 0..self.relays.len() {
                while let Some(socket) = &mut self.devices[side].sockets[number] {
                    if let Some((_, message)) = socket.to_relay.pop_front_if(|it| it.0 <= step) {
                        self.handle(side, number, message);
                    } else if let Some((_, it)) = socket.to_device.pop_front_if(|it| it.0 <= step) {
                        self.devices[side].receive(number, it);
                        self.drive(side);
                    } else {
                        break;
                    }
                }
            }
        }
    }

    /// The steps that `RelayPool` asks of the client.
    fn drive(&mut self, side: usize) {
        let now = NOW + self.step / STEPS_A_SECOND;
        let device = &mut self.devices[side];
        let Device { game, scheduler, .. } = device;
        scheduler.take_news().iter().for_each(|log| game.receive(log, now));
        scheduler.set_games([&*game]);
        if game.can_release_move() && scheduler.is_caught_up(game.id()) {
            game.release_move();
            scheduler.set_games([&*game]);
        }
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
        match (message, relay.habit) {
            (ToRelay::Connect, _) => self.reply(side, number, ToDevice::Opened),
            (_, Habit::Mute) | (ToRelay::Publish(_), Habit::DropsEvents) => {}
            (ToRelay::Request, _) => {
                self.devices[side].sockets[number].as_mut().unwrap().is_subscribed = true;
                for event in relay.stored.clone().into_iter().flatten() {
                    self.reply(side, number, ToDevice::Event(event));
                }
                self.reply(side, number, ToDevice::EndOfStored);
            }
            (ToRelay::Publish(event), _) if !relay.admits_event(side, self.step) => {
                self.reply(side, number, ToDevice::Rationed { time: event.time });
            }
            (ToRelay::Publish(event), _) => {
                if relay.stored[side].as_ref().is_none_or(|old| old.time < event.time) {
                    relay.stored[side] = Some(event.clone());
                    relay.history.push(event.clone());
                    (0..2).for_each(|side| self.broadcast(side, number, event.clone()));
                }
            }
        }
    }

    fn broadcast(&mut self, side: usize, number: usize, event: Event) {
        if self.devices[side].sockets[number].as_ref().is_some_and(|it| it.is_subscribed) {
            self.reply(side, number, ToDevice::Event(event));
        }
    }

    fn reply(&mut self, side: usize, number: usize, message: ToDevice) {
        let socket = self.devices[side].sockets[number].as_mut().unwrap();
        socket.to_device.push_back((self.step + self.relays[number].latency, message));
    }
}

impl Relay {
    fn admits_event(&mut self, side: usize, step: u32) -> bool {
        let accepted = &mut self.accepted_at[if self.sees_one_address { 0 } else { side }];
        accepted.retain(|&at| step < at + 60 * STEPS_A_SECOND);
        let has_room = self.events_a_minute.is_none_or(|most| accepted.len() < most);
        accepted.extend(has_room.then_some(step));
        self.refusals += usize::from(!has_room);
        has_room
    }
}
