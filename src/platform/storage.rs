//! Local storage that falls back on memory, so that play goes on when it is full or blocked.

use std::cell::RefCell;

use leptos::prelude::window;
use web_sys::Storage;

/// Other sites of the same owner share this origin's storage.
const PREFIX: &str = "battleship.";

/// A value that hides the stored one, until this page closes or another tab stores something new.
struct Shadow {
    key: String,
    value: Option<String>,
    hides: Option<String>,
    /// Whether the stored value must never be written over.
    protects: bool,
}

thread_local! {
    static SHADOWS: RefCell<Vec<Shadow>> = const { RefCell::new(Vec::new()) };
}

#[derive(Clone, Copy, PartialEq)]
pub enum NotSaved {
    FullOrBlocked,
    Protected,
}

fn local() -> Option<Storage> {
    window().local_storage().ok()?
}

fn full(key: &str) -> String {
    format!("{PREFIX}{key}")
}

fn stored(key: &str) -> Option<String> {
    local()?.get_item(&full(key)).ok()?
}

pub fn read(key: &str) -> Option<String> {
    let stored = stored(key);
    SHADOWS.with_borrow_mut(|shadows| {
        shadows.retain(|shadow| shadow.key != key || shadow.hides == stored);
        shadows
            .iter()
            .find(|shadow| shadow.key == key)
            .map_or(stored, |shadow| shadow.value.clone())
    })
}

/// Stores or removes a value. After an error, [`read`] still gives it until the page closes.
pub fn write(key: &str, value: Option<&str>) -> Result<(), NotSaved> {
    SHADOWS.with_borrow_mut(|shadows| {
        let old = shadows.iter().position(|shadow| shadow.key == key);
        let protects = old.is_some_and(|index| shadows.swap_remove(index).protects);
        let is_stored = !protects && local().is_some_and(|storage| put(&storage, key, value));
        if is_stored {
            return Ok(());
        }
        shadows.push(Shadow {
            key: key.to_owned(),
            value: value.map(str::to_owned),
            hides: stored(key),
            protects,
        });
        Err(if protects { NotSaved::Protected } else { NotSaved::FullOrBlocked })
    })
}

/// Tries again to store what has been kept in memory.
pub fn flush() {
    SHADOWS.with_borrow_mut(|shadows| {
        shadows.retain(|shadow| {
            let is_stored = || {
                local().is_some_and(|storage| put(&storage, &shadow.key, shadow.value.as_deref()))
            };
            shadow.hides == stored(&shadow.key) && (shadow.protects || !is_stored())
        });
    });
}

/// Whether what [`read`] gives would be lost with the page.
pub fn is_in_memory(key: &str) -> bool {
    SHADOWS.with_borrow(|shadows| shadows.iter().any(|shadow| shadow.key == key))
}

/// Makes all of the changes or none of them.
pub fn write_all(changes: &[(String, Option<String>)]) -> Result<(), NotSaved> {
    let mut undo = Vec::new();
    for (key, value) in changes {
        undo.push((key, read(key)));
        if let Err(cause) = write(key, value.as_deref()) {
            undo.iter().rev().for_each(|(key, old)| _ = write(key, old.as_deref()));
            return Err(cause);
        }
    }
    Ok(())
}

/// Leaves the stored value untouched from now on. The key reads as empty, and writes stay in memory.
pub fn protect(key: &str) {
    SHADOWS.with_borrow_mut(|shadows| {
        shadows.retain(|shadow| shadow.key != key);
        shadows.push(Shadow {
            key: key.to_owned(),
            value: None,
            hides: stored(key),
            protects: true,
        });
    });
}

/// Undoes [`protect`], and drops whatever was written meanwhile.
pub fn unprotect(key: &str) {
    SHADOWS.with_borrow_mut(|shadows| shadows.retain(|shadow| shadow.key != key));
}

pub fn keys() -> Vec<String> {
    let mut keys: Vec<_> = SHADOWS.with_borrow(|all| all.iter().map(|it| it.key.clone()).collect());
    if let Some(storage) = local() {
        for key in (0..).map_while(|index| storage.key(index).ok()?) {
            let own = key.strip_prefix(PREFIX).filter(|own| !keys.iter().any(|key| key == own));
            keys.extend(own.map(str::to_owned));
        }
    }
    keys
}

/// Asks the browser not to evict the site's storage. It may say no.
pub fn ask_to_persist() {
    let navigator = window().navigator();
    if super::has(&navigator, "storage")
        && let Ok(answer) = navigator.storage().persist()
    {
        leptos::task::spawn_local(async { drop(answer.await) });
    }
}

/// A value that survives a reload of this tab, and that no other tab sees.
pub fn read_in_tab(key: &str) -> Option<String> {
    window().session_storage().ok()??.get_item(&full(key)).ok()?
}

pub fn write_in_tab(key: &str, value: Option<&str>) {
    if let Ok(Some(storage)) = window().session_storage() {
        put(&storage, key, value);
    }
}

fn put(storage: &Storage, key: &str, value: Option<&str>) -> bool {
    match value {
        Some(value) => storage.set_item(&full(key), value).is_ok(),
        None => storage.remove_item(&full(key)).is_ok(),
    }
}
