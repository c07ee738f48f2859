//! Every sentence that a player reads is in `locales/`. This finds them and puts them together.

mod catalogue;
mod of_fleets;
mod of_games;
mod of_lighthouses;
mod of_moves;
mod of_odds;
mod of_patrol;
mod of_races;
mod of_results;
mod of_rules;
mod of_squares;
mod of_trouble;
mod of_voyage;

pub use catalogue::use_sentences;
pub use of_fleets::*;
pub use of_games::*;
pub use of_lighthouses::*;
pub use of_moves::*;
pub use of_odds::*;
pub use of_patrol::*;
pub use of_races::*;
pub use of_results::*;
pub use of_rules::*;
pub use of_squares::*;
pub use of_trouble::*;
pub use of_voyage::*;

/// A type for each sentence, written by `build/locales.rs`.
#[allow(non_camel_case_types)]
pub mod keys {
    use std::fmt::Display;

    use super::catalogue::{filled, member, plain};

    include!(concat!(env!("OUT_DIR"), "/keys.rs"));
}

/// A sentence by its key, with its arguments by name: `t!(overlaps, unit = name)`. A key or an
/// argument that is wrong or missing does not compile.
macro_rules! t {
    ($key:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        ($crate::text::keys::$key { $($name: &$crate::text::t!(@value $name $($value)?)),* }).say()
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
pub(crate) use t;
