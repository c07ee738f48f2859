//! Export and import.

use battleship_core::Mode;

use super::{App, Key};
use crate::{
    model::{
        archive::{Archive, ImportError},
        daily::Dailies,
        document::{self, Document},
        logbook::Logbook,
        session::{Session, Slot},
    },
    platform::storage,
};

impl App {
    pub fn export(&self) -> String {
        let store = self.store;
        let memory = |&mode| Some((mode, store.load(Key::Memory(mode))?));
        document::encode(&Archive {
            format: Archive::FORMAT.to_owned(),
            record: store.load_or_default::<Logbook>(Key::Record).without_damage(),
            dailies: store.load_or_default(Key::Dailies),
            settings: self.settings_now(),
            solver: store.load(Key::Solver),
            memories: Mode::ALL.iter().filter_map(memory).collect(),
            saves: store.saves(),
        })
    }

    /// Merges the record, takes the rest only where this browser has none of its own, and says how
    /// many games were new. On an error nothing changes.
    pub fn import(&self, file: &[u8]) -> Result<usize, ImportError> {
        let archive = Archive::read(file)?;
        let mut record: Logbook = self.store.load_or_default(Key::Record);
        let mut dailies: Dailies = self.store.load_or_default(Key::Dailies);
        let new_games = record.merge(archive.record);
        dailies.merge(archive.dailies);

        let mut writes = vec![write(Key::Record, &record), write(Key::Dailies, &dailies)];
        writes.extend(self.fill(Key::Settings, &archive.settings));
        writes.extend(archive.solver.and_then(|solver| self.fill(Key::Solver, &solver)));
        for (mode, memory) in &archive.memories {
            writes.extend(self.fill(Key::Memory(*mode), memory));
        }
        let has_since_ended = |save: &Session| !save.is_over() && record.entry(save.id).is_some();
        for save in archive.saves.iter().filter(|save| !has_since_ended(save)) {
            let key = Key::Save(save.slot());
            let is_spare = |ours: Session| {
                ours.is_untouched()
                    || ours.slot() == Slot::Current
                        && ours.filed
                        && ours.id != save.id
                        && save.is_open()
            };
            if self.store.load(key).is_none_or(is_spare) {
                writes.push(write(key, save));
            }
        }
        storage::write_all(&writes).map_err(|_| ImportError::NoRoom)?;
        storage::ask_to_persist();
        self.reread_storage();
        Ok(new_games)
    }

    fn fill<T: Document>(&self, key: Key, document: &T) -> Option<(String, String)> {
        self.store.load::<T>(key).is_none().then(|| write(key, document))
    }
}

fn write(key: Key, document: &impl Document) -> (String, String) {
    (key.to_string(), document::encode(document))
}
