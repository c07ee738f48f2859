//! The fleet that dodges, the puzzles of it that ship, and which falls on each day.
//!
//! `battleship-arena puzzles` wrote `puzzles.txt`. It is never to change, since every date's
//! puzzle depends on each line and on their number.
//!
//! ```
//! use battleship_puzzles::{Collection, Weekday};
//!
//! let christmas_2026 = 2_461_400;
//! assert_eq!(Weekday::of(christmas_2026).index(), 4);
//! assert!(!Collection::shipped().of_day(christmas_2026).position().is_won());
//! ```
#![warn(missing_docs)]

mod collection;
mod dodging;
mod puzzle;
mod text;

pub use collection::{Collection, Weekday};
pub use dodging::Dodging;
pub use puzzle::Puzzle;
