//! Everything that a browser holds.

use battleship_core::Setup;
use battleship_patrol::Logbook;

use crate::{
    game::{
        against::Against,
        memory::Memory,
        session::{DailyHunt, Session},
    },
    id::Id,
    progress::{
        achievements::Achievements,
        daily::{Dailies, FirstTry},
        lighthouses::Lighthouses,
        patrols::PatrolSave,
        player_record::{Entry, PlayerRecord},
        puzzles::Puzzles,
        races::Races,
        voyage::{MissionSave, Voyage},
    },
    settings::Settings,
    study::solver::Worksheet,
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Profile {
    pub record: PlayerRecord,
    pub dailies: Dailies,
    pub puzzles: Puzzles,
    pub lighthouses: Lighthouses,
    pub achievements: Achievements,
    pub races: Races,
    pub voyage: Voyage,
    /// At most one for each mission.
    pub missions: Vec<MissionSave>,
    pub logbook: Logbook,
    /// In the order of their ids.
    pub patrols: Vec<PatrolSave>,
    pub settings: Settings,
    pub solver: Worksheet,
    /// At most one for each setup.
    pub memories: Vec<(Setup, Memory)>,
    /// Of several for the current slot, the first is in it and the others are set aside.
    pub saves: Vec<Session>,
}

/// Enters a finished game in the record and, if it is a daily, among the tries.
pub fn archive(
    session: &Session,
    time: u32,
    new_device: Id,
    record: &mut PlayerRecord,
    dailies: &mut Dailies,
) {
    // A challenge is half a duel. It has no result until the game is sent back.
    let entry = Entry::of(session, time).filter(|entry| entry.against != Against::Challenge);
    let Some(entry) = entry else { return };
    if let Some(DailyHunt { daily, par, is_late }) = session.daily_hunt() {
        dailies.add(FirstTry { daily, shots: entry.shots, solved: entry.won, par, is_late });
    }
    record.add(entry, new_device);
}

impl Profile {
    /// Archives the games that ended without reaching the record, and awards what they earned.
    pub fn settle(&mut self, time: u32, new_device: Id) {
        for save in self.saves.iter_mut().filter(|save| save.is_over() && !save.is_archived) {
            archive(save, time, new_device, &mut self.record, &mut self.dailies);
            save.is_archived = self.record.entry(save.id).is_some();
        }
        self.patrols.iter().for_each(|save| save.enter_in(&mut self.logbook));
        self.achievements.catch_up(&self.record, &self.dailies);
    }
}
