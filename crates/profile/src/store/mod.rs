//! Everything that is stored, and the policy for changing it. It has no signals and no browser,
//! so races between tabs and a full disk are tested natively.

mod archive;
mod games;
mod key;
mod lighthouses;
mod links;
pub mod merging;
pub mod notice;
mod patrols;
pub mod profile;
mod puzzles;
pub mod retention;
mod storage;
#[cfg(test)]
mod tests;
mod transfer;
mod under_way;
mod voyage;

use std::{
    any::Any,
    cell::{Cell, RefCell},
};

use battleship_core::{Fleet, Setup};

pub use key::Key;
pub use links::Known;
pub use puzzles::PuzzleTry;
pub use storage::Storage;
pub use under_way::UnderWay;

use crate::{
    date::Date,
    formats::stored::{self, Document, Unreadable},
    id::Id,
    store::notice::Notice,
};
use storage::{Buffered, NotSaved};

/// What the store needs besides storage, and whom it tells of what it has done.
pub trait Surroundings {
    /// Seconds since 1970.
    fn now(&self) -> u32;
    fn today(&self) -> Date;
    fn new_id(&self) -> Id;
    fn secret(&self) -> [u8; 32];
    fn random_fleet(&self, setup: Setup) -> Fleet;
    /// Asks the browser not to evict the site's storage.
    fn ask_to_persist(&self);
    fn changed(&self, key: Key);
    fn tell(&self, notice: Notice);
}

pub struct Store {
    shared: Buffered,
    /// Outlasts a reload of this tab, and no other tab sees it.
    tab: Box<dyn Storage>,
    surroundings: Box<dyn Surroundings>,
    decoded: RefCell<Vec<Decoded>>,
    /// Games that ended in this tab, until they are sure to be in the record.
    ended: RefCell<Vec<archive::Ended>>,
    said_not_saving: Cell<bool>,
}

/// A document as it was last read or written. While its text stands, it need not be replayed.
struct Decoded {
    name: String,
    text: String,
    document: Result<Box<dyn Any>, Unreadable>,
}

impl Store {
    pub fn open(
        shared: Box<dyn Storage>,
        tab: Box<dyn Storage>,
        surroundings: Box<dyn Surroundings>,
    ) -> Self {
        let (decoded, ended, said_not_saving) = Default::default();
        let store = Self {
            shared: Buffered::new(shared),
            tab,
            surroundings,
            decoded,
            ended,
            said_not_saving,
        };
        store.resume_archiving();
        store
    }

    pub fn has(&self, key: Key) -> bool {
        self.shared.read(&key.to_string()).is_some()
    }

    /// The player is told of a document that cannot be read. Loading never writes.
    pub fn load<T: Document>(&self, key: Key) -> Option<T> {
        self.load_named(&key.to_string())
    }

    pub fn load_or_default<T: Document + Default>(&self, key: Key) -> T {
        self.load(key).unwrap_or_default()
    }

    pub fn update<T: Document + Default>(&self, key: Key, change: impl FnOnce(&mut T)) {
        let mut document = self.load_or_default(key);
        change(&mut document);
        self.save(key, &document);
    }

    pub fn remove(&self, key: Key) {
        self.write(key, None);
    }

    /// The setups that Admiral has a memory of.
    pub fn remembered_setups(&self) -> Vec<Setup> {
        let names = self.shared.names();
        names.iter().filter_map(|name| name.strip_prefix(key::MEMORY)?.parse().ok()).collect()
    }

    /// Tries again to store whatever had to be kept in memory.
    pub fn flush(&self) {
        self.shared.flush();
    }

    /// Makes good what another tab has written over.
    pub fn reconcile(&self) {
        self.flush();
        if !self.ended.borrow().is_empty() {
            self.archive();
        }
    }

    /// Moves every document that was found damaged out of the way.
    pub fn set_damaged_aside(&self) {
        let is_damaged = |it: &&Decoded| matches!(it.document, Err(Unreadable::Damaged));
        let names: Vec<_> =
            self.decoded.borrow().iter().filter(is_damaged).map(|it| it.name.clone()).collect();
        names.iter().for_each(|name| self.preserve(name));
    }

    /// Load the key first: that is what protects a damaged or newer document from this.
    fn save(&self, key: Key, document: &impl Document) {
        let text = format!("{:room$}", stored::encode(document), room = key.reserved_room());
        self.write(key, Some(&text));
        self.remember(&key.to_string(), text, Ok(Box::new(document.clone())));
    }

    /// As [`Store::save`], for a document that would be false without the `first`. While storage
    /// has no room for that one, both wait in memory.
    fn save_after(&self, first: Key, key: Key, document: &impl Document) {
        let first = first.to_string();
        if self.shared.is_in_memory(&first) {
            self.shared.keep_behind(first, &key.to_string(), &stored::encode(document));
            self.surroundings.changed(key);
        } else {
            self.save(key, document);
        }
    }

    fn write(&self, key: Key, text: Option<&str>) {
        let name = key.to_string();
        self.preserve(&name);
        match self.shared.write(&name, text) {
            // There may be room now for what there was none for before.
            Ok(()) => self.shared.flush(),
            Err(NotSaved::FullOrBlocked) if !self.said_not_saving.replace(true) => {
                self.surroundings.tell(Notice::NotSaving);
            }
            Err(_) => {}
        }
        self.surroundings.changed(key);
    }

    /// Makes all of the changes or none of them.
    fn write_all(&self, changes: Vec<(Key, Option<String>)>) -> Result<(), NotSaved> {
        let keys: Vec<_> = changes.iter().map(|&(key, _)| key).collect();
        let named: Vec<_> =
            changes.into_iter().map(|(key, text)| (key.to_string(), text)).collect();
        named.iter().for_each(|(name, _)| self.preserve(name));
        self.shared.write_all(&named)?;
        keys.into_iter().for_each(|key| self.surroundings.changed(key));
        Ok(())
    }

    fn load_named<T: Document>(&self, name: &str) -> Option<T> {
        let text = self.shared.read(name)?;
        if let Some(known) = self.decoded.borrow().iter().find(|it| it.is_of(name, &text)) {
            return known.document.as_ref().ok()?.downcast_ref().cloned();
        }
        let document = stored::decode::<T>(&text);
        match document {
            Err(Unreadable::Damaged) => self.surroundings.tell(Notice::Damaged),
            Err(Unreadable::Newer) => self.surroundings.tell(Notice::Newer),
            Ok(_) => {}
        }
        self.remember(name, text, document.clone().map(|it| Box::new(it) as _));
        document.ok()
    }

    fn remember(&self, name: &str, text: String, document: Result<Box<dyn Any>, Unreadable>) {
        let mut decoded = self.decoded.borrow_mut();
        decoded.retain(|known| known.name != name);
        decoded.push(Decoded { name: name.to_owned(), text, document });
    }

    /// Keeps what could not be read from being written over. A damaged document is copied aside.
    /// A newer one, or one that there is no room to copy, stays where it is.
    fn preserve(&self, name: &str) {
        let mut decoded = self.decoded.borrow_mut();
        let unreadable =
            decoded.extract_if(.., |it| it.name == name && it.document.is_err()).next();
        let Some(Decoded { text, document, .. }) = unreadable else { return };
        if self.shared.read(name).as_ref() != Some(&text) {
            return;
        }
        let aside = format!("damaged.{name}.{}", self.surroundings.new_id());
        let changes = [(aside, Some(text)), (name.to_owned(), None)];
        if matches!(document, Err(Unreadable::Newer)) || self.shared.write_all(&changes).is_err() {
            self.shared.protect(name);
        }
    }
}

impl Decoded {
    fn is_of(&self, name: &str, text: &str) -> bool {
        self.name == name && self.text == text
    }
}
