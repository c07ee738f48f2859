//! The versioned JSON in which everything is stored and exported.
//!
//! Each working type has a stored shape of its own here, and is converted at this edge, so the rest
//! of the model is free to change. `docs/formats.md` describes each document.

mod achievements;
mod bookmarks;
mod dailies;
mod edits;
mod export;
mod lighthouses;
mod memory;
mod patrols;
mod puzzles;
mod races;
mod record;
mod save;
mod settings;
mod solver;
mod voyage;

use serde::{Deserialize, Serialize, de::DeserializeOwned};

pub use export::{FORMAT as EXPORT_FORMAT, has_newer_part};
pub use patrols::{patrol_standing, patrol_summary};
pub use voyage::is_try_under_way;

/// A working type that is stored whole.
pub trait Document: Clone + 'static {
    /// Reads every version that there has been.
    type Shape: Serialize + DeserializeOwned + 'static;

    /// The one that is written. It is raised with any change that an older build would lose.
    const VERSION: Version;

    fn version(shape: &Self::Shape) -> Version;

    fn to_shape(&self) -> Self::Shape;

    /// From any version up to this one. `None` if its parts disagree.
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

/// A later release may give a document any shape at all, but it will have a version.
#[derive(Deserialize)]
struct Header {
    #[serde(default)]
    version: Version,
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
    match serde_json_wasm::from_str(text) {
        Ok(shape) => open(shape),
        Err(_) => match serde_json_wasm::from_str(text) {
            Ok(Header { version }) if version > T::VERSION => Err(Unreadable::Newer),
            _ => Err(Unreadable::Damaged),
        },
    }
}

fn open<T: Document>(shape: T::Shape) -> Result<T, Unreadable> {
    match T::version(&shape) {
        Version(0) => Err(Unreadable::Damaged),
        version if version > T::VERSION => Err(Unreadable::Newer),
        _ => T::from_shape(shape).ok_or(Unreadable::Damaged),
    }
}
