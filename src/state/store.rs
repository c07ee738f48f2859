//! Documents in storage, and what the player is told when they cannot be read or written.

use std::{any::Any, cell::RefCell, fmt};

use battleship_core::Setup;
use leptos::prelude::*;

use super::reading;
use crate::{
    lasting::Lasting,
    model::{
        id::Id,
        occasion::Slot,
        session::Session,
        stored::{self, Document, Unreadable},
    },
    platform::{
        random,
        storage::{self, NotSaved},
    },
};

#[derive(Clone, Copy, PartialEq)]
pub enum Key {
    Settings,
    Save(Slot),
    /// A game that would be in [`Slot::Current`], had an import not found another there.
    SetAside(Id),
    Record,
    Dailies,
    Puzzles,
    Honours,
    Memory(Setup),
    Solver,
    /// The solver's Undo and Redo.
    Edits(Setup),
}

const SAVE: &str = "save.";
const LIVE_SAVE: &str = "save.live.";
const MEMORY: &str = "memory.";

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Settings => f.write_str("settings"),
            Self::Save(Slot::Current) => write!(f, "{SAVE}current"),
            Self::Save(Slot::Daily(daily)) => {
                write!(f, "{SAVE}daily.{}.{}", daily.mode, daily.date)
            }
            Self::Save(Slot::Duel(id)) => write!(f, "{SAVE}duel.{id}"),
            Self::Save(Slot::Live(id)) => write!(f, "{LIVE_SAVE}{id}"),
            Self::SetAside(id) => write!(f, "{SAVE}aside.{id}"),
            Self::Record => f.write_str("record"),
            Self::Dailies => f.write_str("dailies"),
            Self::Puzzles => f.write_str("puzzles"),
            Self::Honours => f.write_str("honours"),
            Self::Memory(setup) => write!(f, "{MEMORY}{setup}"),
            Self::Solver => f.write_str("solver"),
            Self::Edits(setup) => write!(f, "edits.{setup}"),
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
    /// A link was meant for the player whose fleet this one is hunting.
    ForTheSender,
}

/// A document as it was last read or written. While its text stands, it need not be replayed.
struct Known {
    name: String,
    text: String,
    document: Box<dyn Any>,
}

thread_local! {
    static KNOWN: RefCell<Vec<Known>> = const { RefCell::new(Vec::new()) };
}

#[derive(Clone, Copy)]
pub struct Store {
    pub notices: Lasting<RwSignal<Vec<Notice>>>,
    /// What another tab wrote before this one had the code to read it.
    pub(super) unread: RwSignal<Vec<String>>,
    said_not_saving: StoredValue<bool>,
    is_peeking: StoredValue<bool>,
    changed: Lasting<Trigger>,
}

impl Store {
    pub(super) fn new() -> Self {
        Self {
            notices: Lasting::default(),
            unread: RwSignal::default(),
            said_not_saving: StoredValue::new(false),
            is_peeking: StoredValue::new(false),
            changed: Lasting(Trigger::new()),
        }
    }

    pub fn has(&self, key: Key) -> bool {
        storage::read(&key.to_string()).is_some()
    }

    pub fn load<T: Document>(&self, key: Key) -> Option<T> {
        self.load_named(&key.to_string())
    }

    pub fn load_or_default<T: Document + Default>(&self, key: Key) -> T {
        self.load(key).unwrap_or_default()
    }

    /// Like [`Store::load_or_default`], and subscribes to [`Store::touch`].
    pub fn watch<T: Document + Default>(&self, key: Key) -> T {
        self.track();
        self.load_or_default(key)
    }

    /// Every save, with the key that it is under.
    pub(super) fn saves(&self) -> Vec<(Key, Session)> {
        let with_key = |name: String| {
            let session: Session = self.load_named(&name)?;
            let own = Key::Save(session.slot());
            Some((if own.to_string() == name { own } else { Key::SetAside(session.id) }, session))
        };
        storage::keys()
            .into_iter()
            .filter(|name| name.starts_with(SAVE))
            .filter_map(with_key)
            .collect()
    }

    /// Quicker than reading every save.
    pub(super) fn has_live_saves(&self) -> bool {
        storage::keys().iter().any(|name| name.starts_with(LIVE_SAVE))
    }

    /// The setups that Admiral has a memory of.
    pub fn remembered_setups(&self) -> Vec<Setup> {
        storage::keys().iter().filter_map(|name| name.strip_prefix(MEMORY)?.parse().ok()).collect()
    }

    /// Load the key first: that is what protects a damaged or newer document from this.
    pub fn save(&self, key: Key, document: &impl Document) {
        let text = stored::encode(document);
        self.write(key, Some(&text));
        remember(key.to_string(), text, Box::new(document.clone()));
    }

    pub fn update<T: Document + Default>(&self, key: Key, change: impl FnOnce(&mut T)) {
        let mut document = self.load_or_default(key);
        change(&mut document);
        self.save(key, &document);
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

    /// For what no player is looking at. A damaged document is left for when they can be told of it.
    pub fn peek<T>(&self, look: impl FnOnce() -> T) -> T {
        self.is_peeking.set_value(true);
        let seen = look();
        self.is_peeking.set_value(false);
        seen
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
        if let Some(known) = recall(name, &text) {
            return Some(known);
        }
        if self.is_peeking.get_value() {
            return reading::reader()?(&text).ok();
        }
        let Some(read) = reading::reader::<T>() else {
            storage::protect(name);
            self.unread.write().push(name.to_owned());
            return None;
        };
        let document = read(&text).inspect_err(|&cause| self.preserve(name, &text, cause)).ok()?;
        remember(name.to_owned(), text, Box::new(document.clone()));
        Some(document)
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

    fn write(&self, key: Key, text: Option<&str>) {
        match storage::write(&key.to_string(), text) {
            // There may be room now for what there was none for before.
            Ok(()) => storage::flush(),
            Err(NotSaved::FullOrBlocked) if !self.said_not_saving.get_value() => {
                self.said_not_saving.set_value(true);
                self.tell(Notice::NotSaving);
            }
            Err(_) => {}
        }
    }
}

fn remember(name: String, text: String, document: Box<dyn Any>) {
    // It grows with every game, and is seldom read.
    if name == Key::Record.to_string() {
        return;
    }
    KNOWN.with_borrow_mut(|all| {
        all.retain(|known| known.name != name);
        all.push(Known { name, text, document });
    });
}

fn recall<T: Document>(name: &str, text: &str) -> Option<T> {
    KNOWN.with_borrow(|all| {
        let known = all.iter().find(|known| known.name == name && known.text == text)?;
        known.document.downcast_ref().cloned()
    })
}
