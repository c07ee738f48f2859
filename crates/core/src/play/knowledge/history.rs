//! Knowledge as the list of moves that led to it, which is also how it is stored.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::Knowledge;
use crate::{AnsweredMove, Report, Setup, ShotError};

impl Knowledge {
    /// Records each move in turn. It is the inverse of [`Knowledge::moves`].
    pub fn with_moves(setup: Setup, moves: &[AnsweredMove]) -> Result<Self, ShotError> {
        let mut knowledge = Self::blank(setup);
        for AnsweredMove { action, reports } in moves {
            match reports[..] {
                [report] if report.implied_move() == *action => knowledge.record_report(report)?,
                _ => knowledge.record_move(action, reports)?,
            }
        }
        Ok(knowledge)
    }

    /// The moves so far, oldest first. Each shot of a salvo is a move of its own here.
    pub fn moves(&self) -> Vec<AnsweredMove> {
        let reports = |range: Range<usize>| self.shots[range].iter().copied().map(Report::from);
        let (mut moves, mut next) = (Vec::new(), 0);
        for used in &self.weapon_uses {
            moves.extend(reports(next..used.shots.start).map(AnsweredMove::from));
            let told = reports(used.shots.clone()).chain(used.count).collect();
            moves.push(AnsweredMove::new(used.action.clone(), told));
            next = used.shots.end;
        }
        moves.extend(reports(next..self.shots.len()).map(AnsweredMove::from));
        moves
    }

    /// How many of [`Knowledge::moves`] took a turn, which is all but the sonars.
    pub fn turns(&self) -> usize {
        let by_weapons: usize = self.weapon_uses.iter().map(|it| it.shots.len()).sum();
        let strikes = self.weapon_uses.iter().filter(|it| it.action.takes_turn()).count();
        self.shots.len() - by_weapons + strikes
    }

    /// What was known after the first `count` of [`Knowledge::moves`].
    pub fn after_moves(&self, count: usize) -> Self {
        let mut earlier = Self::blank(self.setup);
        self.moves().iter().take(count).for_each(|it| earlier.push_move(&it.action, &it.reports));
        earlier
    }

    /// What was known after the first `count` reports. A weapon's come together or not at all.
    pub fn after(&self, count: usize) -> Self {
        let (mut earlier, mut told) = (Self::blank(self.setup), 0);
        for AnsweredMove { action, reports } in self.moves() {
            told += reports.len();
            if told > count {
                break;
            }
            earlier.push_move(&action, &reports);
        }
        earlier
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct Stored {
    #[serde(rename = "mode")]
    setup: Setup,
    #[serde(rename = "shots")]
    moves: Vec<AnsweredMove>,
}

impl From<Knowledge> for Stored {
    fn from(knowledge: Knowledge) -> Self {
        Self { setup: knowledge.setup, moves: knowledge.moves() }
    }
}

impl TryFrom<Stored> for Knowledge {
    type Error = ShotError;

    fn try_from(Stored { setup, moves }: Stored) -> Result<Self, Self::Error> {
        Self::with_moves(setup, &moves)
    }
}
