//! The versioned JSON in which everything is stored and exported.
//!
//! Each working type has a stored shape of its own here, and is converted at this edge, so the rest
//! of the model is free to change. `docs/architecture.md` says how to add a version.

mod achievements;
mod bookmarks;
mod dailies;
mod edits;
mod export;
mod memory;
mod puzzles;
mod record;
mod save;
mod settings;
mod solver;
mod voyage;

use battleship_core::{Rules, Setup};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

pub use export::FORMAT as EXPORT_FORMAT;
pub use voyage::is_try_under_way;

/// A working type that is stored whole.
pub trait Document: Clone + 'static {
    /// Reads every version that there has been.
    type Shape: Serialize + DeserializeOwned + 'static;

    /// The first takes version 1 to 2, the next 2 to 3, and so on.
    const MIGRATIONS: &[fn(&mut Self::Shape)] = &[];

    fn version(shape: &Self::Shape) -> Version;

    /// In the lowest version that holds the data, which the most builds can read.
    fn to_shape(&self) -> Self::Shape;

    /// From the latest version. `None` if its parts disagree.
    fn from_shape(shape: Self::Shape) -> Option<Self>;
}

/// A document inside another had none in version 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Version(usize);

impl Default for Version {
    fn default() -> Self {
        Self(1)
    }
}

impl Version {
    fn two_if(is_needed: bool) -> Self {
        Self(if is_needed { 2 } else { 1 })
    }

    /// Raised to `version` if any of the setups has weapons, islands, new shapes or named hits.
    fn or_for_new_rules(self, version: usize, setups: impl IntoIterator<Item = Setup>) -> Self {
        let is_new = |setup| Rules::of(setup).record_version() >= 3;
        if setups.into_iter().any(is_new) { Self(version) } else { self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    Newer,
}

pub fn encode<T: Document>(document: &T) -> String {
    serde_json_wasm::to_string(&document.to_shape()).expect("shapes hold only plain data")
}

pub fn decode<T: Document>(text: &str) -> Result<T, Unreadable> {
    #[derive(Deserialize)]
    struct Header {
        version: Version,
    }
    match serde_json_wasm::from_str(text) {
        Ok(shape) => open(shape),
        // A later release may have any shape at all, but it will have a version.
        Err(_) => match serde_json_wasm::from_str(text) {
            Ok(Header { version }) if is_newer::<T>(version) => Err(Unreadable::Newer),
            _ => Err(Unreadable::Damaged),
        },
    }
}

fn open<T: Document>(mut shape: T::Shape) -> Result<T, Unreadable> {
    let version = T::version(&shape);
    if is_newer::<T>(version) {
        return Err(Unreadable::Newer);
    }
    let done = version.0.checked_sub(1).ok_or(Unreadable::Damaged)?;
    T::MIGRATIONS[done..].iter().for_each(|migrate| migrate(&mut shape));
    T::from_shape(shape).ok_or(Unreadable::Damaged)
}

fn is_newer<T: Document>(version: Version) -> bool {
    version.0 > T::MIGRATIONS.len() + 1
}

/// The migration to a version that only allows more: other rules, or a field with a default.
fn only_widens<Shape>(_: &mut Shape) {}
