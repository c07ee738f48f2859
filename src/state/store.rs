//! Documents in storage, and what the player is told when they cannot be read or written.

use std::fmt;

use battleship_core::Mode;
use leptos::prelude::*;

use crate::{
    model::{
        document::{self, Document, Unreadable},
        session::{Session, Slot},
    },
    platform::{random, storage},
};

#[derive(Clone, Copy)]
pub enum Key {
    Settings,
    Save(Slot),
    Record,
    Dailies,
    Memory(Mode),
    Solver,
}

const SAVE: &str = "save.";

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Settings => f.write_str("settings"),
            Self::Save(Slot::Current) => write!(f, "{SAVE}current"),
            Self::Save(Slot::Daily(puzzle)) => {
                write!(f, "{SAVE}daily.{}.{}", puzzle.mode, puzzle.date)
            }
            Self::Save(Slot::Duel(id)) => write!(f, "{SAVE}duel.{id}"),
            Self::Record => f.write_str("record"),
            Self::Dailies => f.write_str("dailies"),
            Self::Memory(mode) => write!(f, "memory.{mode}"),
            Self::Solver => f.write_str("solver"),
        }
    }
}

/// Trouble that the player is told of until they dismiss it.
#[derive(Clone, Copy, PartialEq)]
pub enum Notice {
    Damaged,
    Newer,
    NotSaving,
    EngineDown,
}

#[derive(Clone, Copy)]
pub struct Store {
    pub notices: RwSignal<Vec<Notice>>,
    said_not_saving: StoredValue<bool>,
    changed: Trigger,
}

impl Store {
    pub(super) fn new() -> Self {
        Self {
            notices: RwSignal::default(),
            said_not_saving: StoredValue::new(false),
            changed: Trigger::new(),
        }
    }

    pub fn has(&self, key: Key) -> bool {
        storage::read(&key.to_string()).is_some()
    }

    pub fn load<T: Document>(&self, key: Key) -> Option<T> {
        self.load_named(&key.to_string())
    }

    /// What is stored, unless it is just what `known` would be stored as. It spares a replay.
    pub fn load_if_changed<T: Document>(&self, key: Key, known: &T) -> Option<T> {
        (storage::read(&key.to_string())? != document::encode(known)).then(|| self.load(key))?
    }

    pub fn load_or_default<T: Document + Default>(&self, key: Key) -> T {
        self.load(key).unwrap_or_default()
    }

    pub fn saves(&self) -> Vec<Session> {
        let names = storage::keys().into_iter().filter(|name| name.starts_with(SAVE));
        names.filter_map(|name| self.load_named(&name)).collect()
    }

    /// Load the key first: that is what protects a damaged or newer document from this.
    /// Says whether it reached storage.
    pub fn save(&self, key: Key, document: &impl Document) -> bool {
        self.write(key, Some(&document::encode(document)))
    }

    pub fn update<T: Document + Default>(&self, key: Key, change: impl FnOnce(&mut T)) -> bool {
        let mut document = self.load_or_default(key);
        change(&mut document);
        self.save(key, &document)
    }

    pub fn remove(&self, key: Key) {
        self.write(key, None);
    }

    /// Subscribes to [`Store::touch`].
    pub fn track(&self) {
        self.changed.track();
    }

    /// Makes the screens that show stored things read them again.
    pub fn touch(&self) {
        self.changed.notify();
    }

    pub fn tell(&self, notice: Notice) {
        self.dismiss(notice);
        self.notices.write().push(notice);
    }

    pub fn dismiss(&self, notice: Notice) {
        self.notices.write().retain(|&other| other != notice);
    }

    fn load_named<T: Document>(&self, name: &str) -> Option<T> {
        let text = storage::read(name)?;
        document::decode(&text).inspect_err(|&cause| self.preserve(name, &text, cause)).ok()
    }

    fn preserve(&self, name: &str, text: &str, cause: Unreadable) {
        let set_aside = cause == Unreadable::Damaged
            && storage::write(&format!("damaged.{name}.{}", random::id()), Some(text)).is_ok()
            && storage::write(name, None).is_ok();
        if !set_aside {
            storage::protect(name);
        }
        self.tell(match cause {
            Unreadable::Damaged => Notice::Damaged,
            Unreadable::Newer => Notice::Newer,
        });
    }

    fn write(&self, key: Key, text: Option<&str>) -> bool {
        let is_stored = storage::write(&key.to_string(), text).is_ok();
        if !is_stored && !self.said_not_saving.get_value() {
            self.said_not_saving.set_value(true);
            self.tell(Notice::NotSaving);
        }
        is_stored
    }
}
