//! The computer player. It plans from [`battleship_core::Knowledge`] and never sees a fleet in play.
//!
//! ```
//! use battleship_core::{Knowledge, Mode};
//! use battleship_engine::{Engine, Reply, Request};
//!
//! let shots = ["A1 hit".parse()?, "A2 miss".parse()?];
//! let cornered = Knowledge::with_shots(Mode::Classic.setup(), &shots)?;
//! let Reply::Advice(advice) = Engine::new().answer(&Request::Advise(cornered)) else {
//!     panic!("these answers are possible");
//! };
//! assert_eq!(advice.best, Some("B1".parse()?));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Inside, a `geometry` numbers a setup's squares and places, and a `position` narrows each unit's
//! places by the answers. `odds` weighs the whole fleets that remain, under a `prior` that
//! `memory` may have learned. `aim` turns odds into a shot, `weapons` into the use of a load,
//! and `review` into a grade.
//! `puzzle` plays the fleet's side of a puzzle.
//! `docs/engine.md` explains the methods and gives their figures.
#![warn(missing_docs)]

mod aim;
mod cache;
mod clashes;
mod engine;
mod geometry;
mod habits;
mod level;
mod memory;
mod message;
mod odds;
mod odds_cache;
mod oriented;
mod place;
mod position;
mod prior;
mod puzzle;
mod random;
mod review;
mod sounding;
mod squares;
mod weapons;

pub use aim::book::search_book;
pub use engine::{Cover, Engine};
pub use habits::{Habits, PastGame};
pub use level::Level;
pub use message::{Advice, Grade, Judgement, Reason, Reply, Request, WeaponOdds};
pub use puzzle::{Defence, Proof, Slip, defend};
