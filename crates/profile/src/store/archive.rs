//! Gets finished games into the record, whatever other tabs write and however full storage is.
//!
//! Tabs have no lock, so one may write the record over another's. Archiving therefore puts in every
//! finished game that it can find and the record lacks, and runs again when storage has changed.

use super::{Key, Store};
use crate::{
    formats::stored,
    game::{memory::Memory, session::Session},
    progress::{
        achievements::Achievements, daily::Dailies, player_record::PlayerRecord, streak::Streak,
    },
    settings::Settings,
    store::{profile, retention},
};

/// Holds, in this tab, the saves that could not be archived, one a line.
const UNARCHIVED: &str = "unfiled";

pub struct Ended {
    session: Session,
    time: u32,
}

impl Store {
    /// Archives whatever has yet to be, and gives the record.
    pub fn archive(&self) -> PlayerRecord {
        let (old_record, old_dailies): (PlayerRecord, Dailies) =
            (self.load_or_default(Key::Record), self.load_or_default(Key::Dailies));
        let (mut record, mut dailies) = (old_record.clone(), old_dailies.clone());
        let device = self.surroundings.new_id();
        for Ended { session, time } in self.ended.borrow().iter() {
            profile::archive(session, *time, device, &mut record, &mut dailies);
        }
        for (_, session) in &self.saves() {
            if !retention::has_outlived_entry(session, &record) {
                profile::archive(
                    session,
                    self.surroundings.now(),
                    device,
                    &mut record,
                    &mut dailies,
                );
            }
        }
        if record != old_record {
            // Firefox asks the player, so wait until there is something to lose, and ask once.
            if old_record.games().is_empty() {
                self.surroundings.ask_to_persist();
            }
            self.save(Key::Record, &record);
        }
        if dailies != old_dailies {
            self.save(Key::Dailies, &dailies);
        }
        self.award(&record, &dailies);

        self.shared.flush();
        if ![Key::Record, Key::Dailies].iter().any(|key| self.shared.is_in_memory(&key.to_string()))
        {
            self.mark_archived(&record);
        }
        record
    }

    /// Does what follows once a game's result is settled.
    pub(super) fn conclude(&self, session: &Session) {
        let settings = self.settings();
        let is_remembered = session.info().is_remembered && settings.admiral_remembers;
        if let Some(finished) = session.finished().filter(|_| is_remembered) {
            let key = Key::Memory(finished.battle().setup());
            self.update(key, |memory: &mut Memory| memory.learn(session.id, &finished));
        }
        self.update(Key::Settings, |it: &mut Settings| {
            it.learn(session.info().kind());
        });
        if let (Some(mission), Some(finished)) = (session.info().mission, session.finished()) {
            self.add_try(mission, mission.duel_stars(finished.battle(), finished.hinted));
        }
        self.note_race_run(session, self.surroundings.now());
        self.hold_until_archived(session.clone());
    }

    /// Holds on to a finished game, so that another may take its slot.
    pub(super) fn hold_until_archived(&self, session: Session) {
        {
            let mut ended = self.ended.borrow_mut();
            // One that has outlasted a whole game in the record is past any race.
            ended.retain(|old| !old.session.is_archived && old.session.id != session.id);
            ended.push(Ended { session, time: self.surroundings.now() });
        }
        self.note_unarchived();
        self.archive();
    }

    /// Takes up what an earlier page left undone.
    pub(super) fn resume_archiving(&self) {
        let lines = self.tab.get(UNARCHIVED).unwrap_or_default();
        for session in lines.lines().filter_map(|line| stored::decode(line).ok()) {
            self.hold_until_archived(session);
        }
        // Version 1 kept a record, but no achievements.
        if !self.has(Key::Achievements) && self.has(Key::Record) {
            self.archive();
        }
    }

    fn note_unarchived(&self) {
        let ended = self.ended.borrow();
        let sessions = ended.iter().map(|it| &it.session).filter(|it| !it.is_archived);
        self.tab
            .set(UNARCHIVED, Some(&sessions.map(stored::encode).collect::<Vec<_>>().join("\n")));
    }

    pub fn streak(&self) -> Streak {
        self.streak_with(&self.load_or_default(Key::Dailies))
    }

    fn streak_with(&self, dailies: &Dailies) -> Streak {
        let (puzzles, lighthouses) = (self.puzzles(), self.lighthouses());
        // A day's patrol can be begun only on that day.
        let patrols = self.patrol_summary().days.into_iter().map(|day| (day, false));
        let solved = puzzles.days_won().chain(lighthouses.days_won());
        Streak::of_days(dailies.days_won().chain(solved).chain(patrols))
    }

    fn award(&self, record: &PlayerRecord, dailies: &Dailies) {
        let old: Achievements = self.load_or_default(Key::Achievements);
        let mut achievements = old.clone();
        achievements.catch_up(record, dailies);
        // Another tab may have written over what these earned, or a par may have come since.
        for entry in self.ended.borrow().iter().filter_map(|it| record.entry(it.session.id)) {
            achievements.read(entry, dailies);
        }
        let streak = self.streak_with(dailies);
        achievements.read_streak(streak.days(self.surroundings.today()), self.surroundings.now());
        if achievements != old {
            self.save(Key::Achievements, &achievements);
        }
    }

    fn mark_archived(&self, record: &PlayerRecord) {
        // Read afresh, since another tab may have played on while the record was being worked out.
        let mut saves = self.saves();
        for (key, session) in &mut saves {
            if session.is_over() && !session.is_archived && record.entry(session.id).is_some() {
                session.is_archived = true;
                self.save(*key, session);
            }
        }
        self.ended.borrow_mut().iter_mut().for_each(|it| it.session.is_archived = true);
        self.note_unarchived();

        let saves: Vec<_> = saves.into_iter().map(|(_, session)| session).collect();
        for save in retention::spent(&saves, self.surroundings.today(), record, &self.races()) {
            // A race that an earlier release saw end has yet to be noted, and is the oldest.
            self.note_race_run(save, 0);
            if !self.shared.is_in_memory(&Key::Races.to_string()) {
                self.remove(Key::Save(save.slot()));
            }
        }
    }
}
