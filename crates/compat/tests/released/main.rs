//! Programs written against each release: the first (4cce300) here, and the second (483fbd5) in
//! `second`. They must compile and pass, unchanged, against every later release, so none may use
//! newer API and no fixture is ever generated again.
#![allow(deprecated)]

mod core_api;
mod engine_api;
mod second;
mod transcript;

/// Compiles only if each type has each trait.
macro_rules! implement {
    ($($type:ty),+ => $traits:path) => {
        $(const _: fn() = || {
            fn check<T: $traits + ?Sized>() {}
            check::<$type>();
        };)+
    };
}
use implement;

/// Checks that the JSON is read, and is written back exactly.
fn stored<T: serde::Serialize + serde::de::DeserializeOwned>(json: &str) -> T {
    let value = serde_json::from_str(json).unwrap();
    assert_eq!(serde_json::to_string(&value).unwrap(), json);
    value
}
