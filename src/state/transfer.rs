//! Export and import.

use super::{App, Key};
use crate::{
    model::{
        export::{self, ImportError},
        merging::Merged,
        occasion::Slot,
        profile::Profile,
        sorting::sort_by_key,
        stored,
    },
    platform::{
        clock, random,
        storage::{self, NotSaved},
    },
};

impl App {
    pub fn export(&self) -> String {
        let profile = self.profile();
        stored::encode(&Profile { record: profile.record.without_damage(), ..profile })
    }

    /// On an error nothing changes.
    pub fn import(&'static self, file: &[u8]) -> Result<Merged, ImportError> {
        let mut theirs = export::read(file)?;
        theirs.settle(clock::now(), random::id());
        let mut profile = self.profile();
        let mut before = documents(&profile);
        // A game may lie set aside with none in front of it, which is not where `documents` puts it.
        before.retain(|(key, _)| !matches!(key, Key::Save(Slot::Current) | Key::SetAside(_)));
        before.extend(self.store.saves().iter().map(|(key, save)| (*key, stored::encode(save))));
        let merged = profile.merge(theirs);
        let after = documents(&profile);

        let dropped = before.iter().filter(|(key, _)| after.iter().all(|(kept, _)| kept != key));
        let changed = after.iter().filter(|&document| !before.contains(document));
        let dropped = dropped.map(|(key, _)| (key.to_string(), None));
        let changes: Vec<_> = dropped
            .chain(changed.map(|(key, text)| (key.to_string(), Some(text.clone()))))
            .collect();
        storage::write_all(&changes).map_err(|cause| match cause {
            NotSaved::FullOrBlocked => ImportError::NoRoom,
            NotSaved::Protected => ImportError::NewerHere,
        })?;
        storage::ask_to_persist();
        self.reread_storage();
        Ok(merged)
    }

    fn profile(&self) -> Profile {
        let (record, store) = (self.file_and_read_record(), self.store);
        let mut saves = store.saves();
        sort_by_key(&mut saves, |(key, _)| matches!(key, Key::SetAside(_)));
        let memory = |setup| Some((setup, store.load(Key::Memory(setup))?));
        Profile {
            record,
            dailies: store.load_or_default(Key::Dailies),
            puzzles: store.load_or_default(Key::Puzzles),
            honours: store.load_or_default(Key::Honours),
            settings: store.load_or_default(Key::Settings),
            solver: store.load_or_default(Key::Solver),
            memories: store.remembered_setups().into_iter().filter_map(memory).collect(),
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
        (Key::Honours, stored::encode(&profile.honours)),
        (Key::Settings, stored::encode(&profile.settings)),
        (Key::Solver, stored::encode(&profile.solver)),
    ];
    documents.extend(
        profile
            .memories
            .iter()
            .map(|(setup, memory)| (Key::Memory(*setup), stored::encode(memory))),
    );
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
