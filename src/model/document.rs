//! The versioned JSON in which everything is stored and exported.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// A struct that is stored whole.
pub trait Document: Serialize + DeserializeOwned {
    /// Raise this with any new field, mode, level or variant, and migrate in [`decode`]. An older
    /// build, still open in another tab, would drop a field that it does not know.
    const VERSION: u32 = 1;

    /// Whether its parts agree with each other, which parsing alone cannot tell.
    fn is_sound(&self) -> bool {
        true
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    Newer,
}

#[derive(Deserialize)]
struct Header {
    version: u32,
}

pub fn encode<T: Document>(document: &T) -> String {
    let object = serde_json_wasm::to_string(document).expect("documents hold only plain data");
    // `#[serde(flatten)]` would do this at the price of a second deserializer in the download.
    opening(T::VERSION) + &object[1..]
}

fn opening(version: u32) -> String {
    format!(r#"{{"version":{version},"#)
}

pub fn decode<T: Document>(text: &str) -> Result<T, Unreadable> {
    check_version(text, T::VERSION)?;
    serde_json_wasm::from_str(text).ok().filter(T::is_sound).ok_or(Unreadable::Damaged)
}

fn check_version(text: &str, current: u32) -> Result<(), Unreadable> {
    // What `encode` wrote needs no search, which for a full record is half the work of reading it.
    if text.starts_with(&opening(current)) {
        return Ok(());
    }
    match serde_json_wasm::from_str(text) {
        Ok(Header { version }) if version == current => Ok(()),
        Ok(Header { version }) if version > current => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    }
}
