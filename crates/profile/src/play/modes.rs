//! Each mode's view, as the play layer sees it.

use std::borrow::Cow;

use battleship_core::{AnsweredMove, Knowledge, Move, Phase, PlayedMove, ShotError, Side};
use battleship_puzzles::Dodging;
use battleship_voyage::View;

use super::{Misfire, Playable};
use crate::game::{against::Against, pace::Then, session::shown::Perspective};

impl Playable for Perspective {
    fn knowledge(&self) -> &Knowledge {
        self.battle.knowledge(self.side).expect("a battle is seen by a side that fires")
    }

    fn moves(&self) -> Cow<'_, [PlayedMove]> {
        self.battle.moves().into()
    }

    fn winner(&self) -> Option<Side> {
        self.battle.outcome().map(|outcome| outcome.winner)
    }

    fn check_aim(&self, action: &Move) -> Result<(), Misfire> {
        if action.weapon().is_some_and(|it| !self.info.weapons().contains(&it)) {
            return Err(ShotError::NotArmed.into());
        }
        Ok(self.knowledge().check_move(action)?)
    }

    fn check_move(&self, action: &Move) -> Result<(), Misfire> {
        Ok(self.battle.check_move(self.side, action)?)
    }

    fn side(&self) -> Side {
        self.side
    }

    /// The computer replies in a moment. A friend may take hours, and a tap made so long before
    /// must not go off then.
    fn takes_calls(&self) -> bool {
        let is_person = matches!(self.info.against, Against::PassAndPlay | Against::Live);
        matches!(self.battle.phase(), Phase::Turn(side) if side == self.side || !is_person)
    }

    fn called(&self) -> Option<Move> {
        self.called.clone()
    }

    fn then(&self) -> Then {
        match self.battle.phase() {
            Phase::Over(_) => Then::Result,
            Phase::Turn(side) if side == self.side => Then::OwnShot,
            Phase::Turn(_) if self.info.is_shared() => Then::HandOver,
            Phase::Turn(_) => Then::Reply,
        }
    }

    fn one_move_towards(&self, later: &Self) -> Self {
        let mut battle = self.battle.clone();
        let next = later.battle.moves().get(battle.moves().len());
        match next.map(|it| battle.record_move(it.side, &it.action, &it.reports)) {
            Some(Ok(_)) => Self { battle, ..later.clone() },
            _ => later.clone(),
        }
    }
}

impl Playable for Dodging {
    fn knowledge(&self) -> &Knowledge {
        self.knowledge()
    }

    fn moves(&self) -> Cow<'_, [PlayedMove]> {
        last_moves(self.knowledge(), self.shots().len())
    }

    fn winner(&self) -> Option<Side> {
        self.knowledge().is_won().then_some(Side::One).or(self.is_lost().then_some(Side::Two))
    }

    fn check_aim(&self, action: &Move) -> Result<(), Misfire> {
        self.knowledge().check_move(action)?;
        action.targets().iter().try_for_each(|&square| {
            self.check(square)?;
            self.possible().contains(square).then_some(()).ok_or(Misfire::Empty(square))
        })
    }
}

impl Playable for View {
    fn knowledge(&self) -> &Knowledge {
        &self.knowledge
    }

    fn moves(&self) -> Cow<'_, [PlayedMove]> {
        last_moves(&self.knowledge, self.own_moves)
    }

    fn winner(&self) -> Option<Side> {
        self.outcome.as_ref().map(|outcome| if outcome.is_won { Side::One } else { Side::Two })
    }

    fn check_aim(&self, action: &Move) -> Result<(), Misfire> {
        if let Some(dodging) = &self.dodging {
            return dodging.check_aim(action);
        }
        if action.weapon().is_some_and(|it| !self.mission.weapons().contains(&it)) {
            return Err(ShotError::NotArmed.into());
        }
        self.knowledge.check_move(action)?;
        match *action.targets() {
            [square] if action.weapon().is_none() && self.readings.settled.contains(square) => {
                Err(Misfire::Empty(square))
            }
            _ => Ok(()),
        }
    }
}

fn last_moves(knowledge: &Knowledge, count: usize) -> Cow<'static, [PlayedMove]> {
    let mut moves = knowledge.moves();
    let own = moves.split_off(moves.len() - count).into_iter();
    own.map(|AnsweredMove { action, reports, .. }| PlayedMove { side: Side::One, action, reports })
        .collect()
}
