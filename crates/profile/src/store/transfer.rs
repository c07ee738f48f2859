//! Export and import.

use battleship_voyage::Mission;

use super::{Key, NotSaved, Store};
use crate::{
    formats::{
        export::{self, ImportError},
        stored,
    },
    game::session::Slot,
    store::{merging::Merged, profile::Profile},
};

impl Store {
    pub fn export(&self) -> String {
        let profile = self.profile();
        export::write(&Profile { record: profile.record.without_damage(), ..profile })
    }

    /// On an error nothing changes.
    pub fn import(&self, text: &str) -> Result<Merged, ImportError> {
        let mut theirs = export::read(text)?;
        theirs.settle(self.surroundings.now(), self.surroundings.new_id());
        let mut profile = self.profile();
        let mut before = documents(&profile);
        // A game may lie set aside with none in front of it, which is not where `documents` puts it.
        before.retain(|(key, _)| !matches!(key, Key::Save(Slot::Current) | Key::SetAside(_)));
        before.extend(self.saves().iter().map(|(key, save)| (*key, stored::encode(save))));
        let merged = profile.merge(theirs);
        let after = documents(&profile);

        let dropped = before.iter().filter(|(key, _)| after.iter().all(|(kept, _)| kept != key));
        let changed = after.iter().filter(|&document| !before.contains(document));
        let dropped = dropped.map(|(key, _)| (*key, None));
        let changes = dropped.chain(changed.map(|(key, text)| (*key, Some(text.clone()))));
        self.write_all(changes.collect()).map_err(|cause| match cause {
            NotSaved::FullOrBlocked => ImportError::NoRoom,
            NotSaved::Protected => ImportError::NewerHere,
        })?;
        self.surroundings.ask_to_persist();
        // The games may have earned medals here.
        self.archive();
        Ok(merged)
    }

    fn profile(&self) -> Profile {
        let record = self.archive();
        let mut saves = self.saves();
        saves.sort_by_key(|(key, _)| matches!(key, Key::SetAside(_)));
        let memory = |setup| Some((setup, self.load(Key::Memory(setup))?));
        Profile {
            record,
            dailies: self.load_or_default(Key::Dailies),
            puzzles: self.load_or_default(Key::Puzzles),
            lighthouses: self.lighthouses(),
            achievements: self.load_or_default(Key::Achievements),
            races: self.load_or_default(Key::Races),
            voyage: self.load_or_default(Key::Voyage),
            missions: Mission::all().filter_map(|mission| self.saved_mission(mission)).collect(),
            logbook: self.logbook(),
            patrols: self.patrols(),
            settings: self.load_or_default(Key::Settings),
            solver: self.load_or_default(Key::Solver),
            memories: self.remembered_setups().into_iter().filter_map(memory).collect(),
            saves: saves.into_iter().map(|(_, session)| session).collect(),
        }
    }
}

/// The profile as it lies in storage.
fn documents(profile: &Profile) -> Vec<(Key, String)> {
    let mut documents = vec![
        (Key::Record, stored::encode(&profile.record)),
        (Key::Dailies, stored::encode(&profile.dailies)),
        (Key::Puzzles, stored::encode(&profile.puzzles)),
        (Key::Lighthouses, stored::encode(&profile.lighthouses)),
        (Key::Achievements, stored::encode(&profile.achievements)),
        (Key::Races, stored::encode(&profile.races)),
        (Key::Voyage, stored::encode(&profile.voyage)),
        (Key::Logbook, stored::encode(&profile.logbook)),
        (Key::Settings, stored::encode(&profile.settings)),
        (Key::Solver, stored::encode(&profile.solver)),
    ];
    documents.extend(
        profile
            .memories
            .iter()
            .map(|(setup, memory)| (Key::Memory(*setup), stored::encode(memory))),
    );
    documents.extend(
        profile.missions.iter().map(|save| (Key::Mission(save.mission()), stored::encode(save))),
    );
    documents.extend(profile.patrols.iter().map(|it| (Key::Patrol(it.id), stored::encode(it))));
    for save in &profile.saves {
        let is_taken = documents.iter().any(|(key, _)| *key == Key::Save(Slot::Current));
        let key = if save.slot() == Slot::Current && is_taken {
            Key::SetAside(save.id)
        } else {
            Key::Save(save.slot())
        };
        documents.push((key, stored::encode(save)));
    }
    documents
}
