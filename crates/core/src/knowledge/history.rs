//! Knowledge as the list of moves that led to it, which is also how it is stored.

use serde::{Deserialize, Serialize};

use super::Knowledge;
use crate::{AnsweredMove, Setup, ShotError};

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
        let plain = |reports: &[_]| reports.iter().copied().map(AnsweredMove::from).collect();
        let (mut moves, mut next) = (Vec::new(), 0);
        for used in &self.weapon_uses {
            moves.append(&mut plain(&self.reports[next..used.reports.start]));
            let reports = self.reports[used.reports.clone()].to_vec();
            moves.push(AnsweredMove::new(used.action.clone(), reports));
            next = used.reports.end;
        }
        moves.append(&mut plain(&self.reports[next..]));
        moves
    }

    /// How many of [`Knowledge::moves`] took a turn, which is all but the sonars.
    pub fn turns(&self) -> usize {
        let by_weapons: usize = self.weapon_uses.iter().map(|it| it.reports.len()).sum();
        let strikes = self.weapon_uses.iter().filter(|it| it.action.takes_turn()).count();
        self.reports.len() - by_weapons + strikes
    }

    /// What was known after the first `count` of [`Knowledge::moves`].
    pub fn after_moves(&self, count: usize) -> Self {
        let mut earlier = Self::blank(self.setup);
        self.moves().iter().take(count).for_each(|it| earlier.push_move(&it.action, &it.reports));
        earlier
    }

    /// What was known after the first `count` reports. A weapon's come together or not at all.
    pub fn after(&self, count: usize) -> Self {
        let mut earlier = Self::blank(self.setup);
        for AnsweredMove { action, reports } in self.moves() {
            if earlier.reports.len() + reports.len() > count {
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
