//! Moves and their answers, what each side knows, and whole games with their records.

mod answer;
mod answered_move;
mod battle;
mod game;
mod hunt;
mod knowledge;
mod moves;
pub(crate) mod record;
mod report;
mod shot_error;
mod side;

pub use answer::{Answer, Shot};
pub use answered_move::AnsweredMove;
pub use battle::{Battle, Outcome, Phase, PlayedMove};
pub use game::Game;
pub use hunt::Hunt;
pub use knowledge::{Knowledge, Sounding};
pub use moves::Move;
pub use record::RecordError;
pub use report::Report;
pub use shot_error::ShotError;
pub use side::{BySide, Side};
