//! Everything that a browser holds.

use battleship_core::Setup;

use super::{
    daily::{Attempt, Dailies},
    honours::Honours,
    id::Id,
    logbook::{Entry, Logbook},
    memory::Memory,
    occasion::{Against, Occasion},
    puzzles::Puzzles,
    session::Session,
    settings::Settings,
    solver::Worksheet,
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Profile {
    pub record: Logbook,
    pub dailies: Dailies,
    pub puzzles: Puzzles,
    pub honours: Honours,
    pub settings: Settings,
    pub solver: Worksheet,
    /// At most one for each setup.
    pub memories: Vec<(Setup, Memory)>,
    /// Of several for the current slot, the first is in it and the others are set aside.
    pub saves: Vec<Session>,
}

/// Enters a finished game in the record and, if it is a daily, among the tries.
pub fn file(
    session: &Session,
    time: u32,
    new_device: Id,
    record: &mut Logbook,
    dailies: &mut Dailies,
) {
    // A challenge is half a duel. It has no result until the game is sent back.
    let entry = Entry::of(session, time).filter(|entry| entry.against != Against::Challenge);
    let Some(entry) = entry else { return };
    if let Occasion::Daily { daily, par, is_late } = session.occasion() {
        dailies.add(Attempt { daily, shots: entry.shots, solved: entry.won, par, is_late });
    }
    record.file(entry, new_device);
}

impl Profile {
    /// Files the games that ended without reaching the record, and honours what they earned.
    pub fn settle(&mut self, time: u32, new_device: Id) {
        for save in self.saves.iter_mut().filter(|save| save.is_over() && !save.filed) {
            file(save, time, new_device, &mut self.record, &mut self.dailies);
            save.filed = self.record.entry(save.id).is_some();
        }
        self.honours.catch_up(&self.record, &self.dailies);
    }
}
