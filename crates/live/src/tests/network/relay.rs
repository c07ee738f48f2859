//! A simulated relay, with the habits of public ones.

use std::collections::VecDeque;

use super::{
    STEPS_A_SECOND,
    device::{Event, ToDevice},
};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Habit {
    #[default]
    Works,
    /// It accepts the socket, and never says anything.
    Mute,
    /// It answers requests, and ignores events.
    DropsEvents,
    /// The device of that number cannot reach it.
    Bars(usize),
    /// It keeps an event for only this many seconds.
    Forgets(u32),
    /// It passes on every event, and stores only one in two.
    LosesEvents,
    /// It refuses one event in three for want of proof of work.
    DemandsWork,
}

/// What a relay does with a request whose id it already has.
#[derive(Clone, Copy, Debug, Default)]
pub enum OnRepeat {
    /// As NIP-01 says.
    #[default]
    Replaces,
    /// As nostream.
    SendsNotice,
    /// As nostr-rs-relay.
    Ignores,
    /// As khatru.
    AddsListener,
}

#[derive(Default)]
pub struct Relay {
    pub habit: Habit,
    pub on_repeat: OnRepeat,
    /// In steps, each way.
    pub latency: u32,
    pub events_a_minute: Option<usize>,
    /// Whether the two devices have one ration between them.
    pub sees_one_address: bool,
    pub refusals: usize,
    pub history: Vec<Event>,
    events_offered: usize,
    accepted_at: [VecDeque<u32>; 2],
    /// The latest of each device, with the step at which it came.
    stored: [Option<(u32, Event)>; 2],
}

impl OnRepeat {
    pub const ALL: [Self; 4] =
        [Self::Replaces, Self::SendsNotice, Self::Ignores, Self::AddsListener];
}

impl Relay {
    pub fn new() -> Self {
        Self { latency: 1, ..Self::default() }
    }

    pub fn stored(&self, side: usize, step: u32) -> Option<&Event> {
        let (since, event) = self.stored[side].as_ref()?;
        match self.habit {
            Habit::Forgets(seconds) if step >= since + seconds * STEPS_A_SECOND => None,
            _ => Some(event),
        }
    }

    /// Adds to a socket's subscriptions, and gives the relay's answer.
    pub fn subscribe(&self, subscriptions: &mut Vec<u32>, id: u32, step: u32) -> Vec<ToDevice> {
        match (subscriptions.contains(&id), self.on_repeat) {
            (true, OnRepeat::SendsNotice) => return vec![ToDevice::Notice],
            (true, OnRepeat::Ignores) => return Vec::new(),
            (true, OnRepeat::Replaces) => {}
            (true, OnRepeat::AddsListener) | (false, _) => subscriptions.push(id),
        }
        let events = (0..2).filter_map(|side| self.stored(side, step)).cloned();
        events.map(ToDevice::Event).chain([ToDevice::EndOfStored(id)]).collect()
    }

    /// Says whether the event is to be passed on, or why it is refused.
    pub fn take(&mut self, side: usize, event: &Event, step: u32) -> Result<bool, &'static str> {
        self.events_offered += 1;
        if self.habit == Habit::DemandsWork && self.events_offered.is_multiple_of(3) {
            return Err("pow: 28 bits needed");
        }
        if !self.admits_event(side, step) {
            return Err("rate-limited: no");
        }
        let is_new = self.stored(side, step).is_none_or(|old| old.time < event.time);
        let is_lost = self.habit == Habit::LosesEvents && self.events_offered.is_multiple_of(2);
        if is_new && !is_lost {
            self.stored[side] = Some((step, event.clone()));
            self.history.push(event.clone());
        }
        Ok(is_new)
    }

    fn admits_event(&mut self, side: usize, step: u32) -> bool {
        let accepted = &mut self.accepted_at[if self.sees_one_address { 0 } else { side }];
        accepted.retain(|&at| step < at + 60 * STEPS_A_SECOND);
        let has_room = self.events_a_minute.is_none_or(|most| accepted.len() < most);
        accepted.extend(has_room.then_some(step));
        self.refusals += usize::from(!has_room);
        has_room
    }
}
