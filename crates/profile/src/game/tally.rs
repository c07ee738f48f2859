//! The one way to count a side's play, for every screen, total and medal.

use battleship_core::{AnsweredMove, Knowledge};

/// A side's turns, and which of them struck anything.
///
/// A shot, a bomb or a torpedo is one turn, however many squares it reaches, and so is each shot
/// of a volley. A sonar is none. Without weapons, then, turns and shots are the same.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tally {
    struck: Vec<bool>,
}

impl Tally {
    pub fn of(known: &Knowledge) -> Self {
        Self::after(known, 0)
    }

    /// Without the moves that were `given`: on the board before the player began.
    pub fn after(known: &Knowledge, given: usize) -> Self {
        let turns = known.moves().into_iter().skip(given).filter(|it| it.action.takes_turn());
        Self { struck: turns.map(|turn| has_struck(&turn)).collect() }
    }

    /// The turn, from one, that the move at that position in [`Knowledge::moves`] belongs to. A
    /// sonar belongs to the turn that follows it.
    pub fn turn_of_move(known: &Knowledge, position: usize) -> usize {
        1 + known.moves().iter().take(position).filter(|it| it.action.takes_turn()).count()
    }

    pub fn turns(&self) -> usize {
        self.struck.len()
    }

    /// The turns that struck anything.
    pub fn strikes(&self) -> usize {
        self.struck.iter().filter(|&&struck| struck).count()
    }

    /// The share of the turns that struck, to the nearest per cent. `None` before the first.
    pub fn hit_rate(&self) -> Option<usize> {
        (self.strikes() * 100 + self.turns() / 2).checked_div(self.turns())
    }

    /// The most turns in a row that struck.
    pub fn longest_run(&self) -> usize {
        self.struck.split(|&struck| !struck).map(<[bool]>::len).max().unwrap_or(0)
    }

    pub fn opens_with_a_strike(&self) -> bool {
        self.struck.first() == Some(&true)
    }
}

fn has_struck(turn: &AnsweredMove) -> bool {
    turn.reports.iter().filter_map(|report| report.shot()).any(|shot| shot.answer.struck())
}
