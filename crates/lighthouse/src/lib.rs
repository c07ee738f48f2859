//! The Lighthouse, which is Battleship solitaire, with no DOM, clock, storage or ambient randomness.
//!
//! A [`Puzzle`] is a sea with its totals and givens, and a [`Sheet`] is a player's marks on one.
//! Neither calls the solver, so a page that uses only them links none. Dealing, counting and hints
//! are for the worker, which is sent a [`Request`].
//!
//! ```
//! use battleship_lighthouse::{Grade, Puzzle, Sheet, grade, hint};
//!
//! let puzzle: Puzzle = "5x5:3,1:apart;3,0,0,0,1;1,1,1,0,1;E5=single".parse()?;
//! assert_eq!(grade(&puzzle), Some(Grade::Easy));
//! let mut sheet = Sheet::new(puzzle);
//! while let Ok(hint) = hint(&sheet) {
//!     sheet.take_hint(&hint);
//! }
//! assert!(sheet.is_solved());
//! # Ok::<(), battleship_lighthouse::PuzzleError>(())
//! ```
//!
//! This Rust interface is not promised. The texts of a puzzle and of a sheet are.
#![warn(missing_docs)]

mod bits;
mod deal;
mod given;
mod grade;
mod hint;
mod line;
mod marks;
mod message;
mod puzzle;
mod puzzle_error;
mod puzzle_text;
mod sheet;
mod solver;
mod work;

pub use deal::{Deal, Size, Twist, puzzle_for};
pub use given::Given;
pub use grade::Grade;
pub use hint::{Clues, Conflict, Hint, NoHint, Reason, Rule, Supposition};
pub use line::{Axis, Line};
pub use marks::Mark;
pub use message::{Reply, Request, Verdict};
pub use puzzle::Puzzle;
pub use puzzle_error::PuzzleError;
pub use sheet::{Edge, Piece, Sheet, SheetError, Tally};
pub use solver::{Budget, Count, TooOpen, count, grade, hint, verdict};
pub use work::{Stroke, Work};
