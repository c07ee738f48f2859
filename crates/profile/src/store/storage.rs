//! Storage that falls back on memory, so that play goes on when it is full or blocked.

use std::cell::RefCell;

/// Text under names. Other tabs may change it at any moment, and there is no lock.
pub trait Storage {
    fn get(&self, name: &str) -> Option<String>;
    /// Stores or removes a value, and says whether it could.
    fn set(&self, name: &str, value: Option<&str>) -> bool;
    fn names(&self) -> Vec<String>;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NotSaved {
    FullOrBlocked,
    Protected,
}

pub struct Buffered {
    storage: Box<dyn Storage>,
    unsaved: RefCell<Vec<Unsaved>>,
}

/// A value that hides the stored one, until this page closes or another tab stores something new.
struct Unsaved {
    name: String,
    value: Option<String>,
    hides: Option<String>,
    /// Whether the stored value must never be written over.
    protects: bool,
    /// Another value that must be stored before this one is.
    follows: Option<String>,
}

impl Buffered {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self { storage, unsaved: RefCell::default() }
    }

    pub fn read(&self, name: &str) -> Option<String> {
        let (stored, mut unsaved) = (self.storage.get(name), self.unsaved.borrow_mut());
        unsaved.retain(|it| it.name != name || it.hides == stored);
        unsaved.iter().find(|it| it.name == name).map_or(stored, |it| it.value.clone())
    }

    /// Stores or removes a value. After an error, [`Self::read`] still gives it.
    pub fn write(&self, name: &str, value: Option<&str>) -> Result<(), NotSaved> {
        let protects = self.take_unsaved(name).is_some_and(|old| old.protects);
        if !protects && self.storage.set(name, value) {
            return Ok(());
        }
        self.keep_in_memory(name, value, protects, None);
        Err(if protects { NotSaved::Protected } else { NotSaved::FullOrBlocked })
    }

    /// Makes all of the changes or none of them.
    pub fn write_all(&self, changes: &[(String, Option<String>)]) -> Result<(), NotSaved> {
        let mut undo = Vec::new();
        for (name, value) in changes {
            undo.push((name, self.read(name)));
            if let Err(cause) = self.write(name, value.as_deref()) {
                undo.iter().rev().for_each(|(name, old)| _ = self.write(name, old.as_deref()));
                return Err(cause);
            }
        }
        Ok(())
    }

    /// Tries again to store what has been kept in memory.
    pub fn flush(&self) {
        let (mut unsaved, mut waiting) = (self.unsaved.take(), Vec::<Unsaved>::new());
        unsaved.sort_by_key(|it| it.follows.is_some());
        for it in unsaved {
            let is_held = waiting.iter().any(|first| it.follows.as_ref() == Some(&first.name));
            if it.hides == self.storage.get(&it.name)
                && (it.protects || is_held || !self.storage.set(&it.name, it.value.as_deref()))
            {
                waiting.push(it);
            }
        }
        self.unsaved.replace(waiting);
    }

    /// Keeps a value in memory for as long as the `first` has to be.
    pub fn keep_behind(&self, first: String, name: &str, value: &str) {
        let protects = self.take_unsaved(name).is_some_and(|old| old.protects);
        self.keep_in_memory(name, Some(value), protects, Some(first));
    }

    /// Whether what [`Self::read`] gives would be lost with the page.
    pub fn is_in_memory(&self, name: &str) -> bool {
        self.unsaved.borrow().iter().any(|it| it.name == name)
    }

    /// Whether the next page would read an older value than [`Self::read`] gives.
    pub fn hides_stored(&self, name: &str) -> bool {
        self.unsaved.borrow().iter().any(|it| it.name == name && it.hides.is_some())
    }

    /// Leaves the stored value untouched from now on. It reads as empty, and writes stay in memory.
    pub fn protect(&self, name: &str) {
        self.take_unsaved(name);
        self.keep_in_memory(name, None, true, None);
    }

    pub fn names(&self) -> Vec<String> {
        let mut names = self.storage.names();
        names.retain(|name| !self.is_in_memory(name));
        names.extend(self.unsaved.borrow().iter().map(|it| it.name.clone()));
        names
    }

    fn take_unsaved(&self, name: &str) -> Option<Unsaved> {
        self.unsaved.borrow_mut().extract_if(.., |it| it.name == name).next()
    }

    fn keep_in_memory(
        &self,
        name: &str,
        value: Option<&str>,
        protects: bool,
        follows: Option<String>,
    ) {
        let (value, hides) = (value.map(str::to_owned), self.storage.get(name));
        self.unsaved.borrow_mut().push(Unsaved {
            name: name.to_owned(),
            value,
            hides,
            protects,
            follows,
        });
    }
}
