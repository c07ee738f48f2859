use std::ops::Not;

use serde::{Deserialize, Serialize};

use crate::{Answer, Fleet, Hunt, Rules, Shot, ShotError, Square};

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Side {
    One,
    Two,
}

impl Side {
    /// Both sides, in order.
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];

    /// 0 or 1, for keeping a pair of things in an array.
    pub const fn index(self) -> usize {
        self as usize
    }
}

impl Not for Side {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }
}

/// Whether a game goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// This side fires next.
    Turn(Side),
    /// Nobody fires again.
    Over(Outcome),
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// Who won. Giving up a solo game makes this the absent [`Side::Two`].
    pub winner: Side,
    /// Whether the loser gave up.
    pub by_surrender: bool,
}

/// Two hunts taken in turns, or one hunt alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    /// Indexed by the side that fires.
    hunts: Vec<Hunt>,
    first: Side,
    phase: Phase,
}

impl Game {
    /// A battle between each side's own fleet, or `None` if a fleet is of another mode.
    pub fn new(rules: Rules, fleets: [Fleet; 2], first: Side) -> Option<Self> {
        let hunts: Vec<_> = fleets.into_iter().rev().map(Hunt::new).collect();
        let agree = hunts.iter().all(|hunt| hunt.fleet().mode() == rules.mode);
        agree.then_some(Self { rules, hunts, first, phase: Phase::Turn(first) })
    }

    /// A puzzle: [`Side::One`] hunts this fleet and nobody fires back.
    pub fn solo(target: Fleet) -> Self {
        let (rules, first) = (Rules::new(target.mode()), Side::One);
        Self { rules, hunts: vec![Hunt::new(target)], first, phase: Phase::Turn(first) }
    }

    /// The rules it is played by.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Who fired, or fires, first.
    pub(crate) fn first(&self) -> Side {
        self.first
    }

    /// Whose turn it is, or how it ended.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// How it ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        match self.phase {
            Phase::Turn(_) => None,
            Phase::Over(outcome) => Some(outcome),
        }
    }

    /// This side's shots at the other's fleet. In a solo game only [`Side::One`] has any.
    pub fn hunt(&self, shooter: Side) -> Option<&Hunt> {
        self.hunts.get(shooter.index())
    }

    /// Fires for the side whose turn it is.
    pub fn fire(&mut self, square: Square) -> Result<Answer, ShotError> {
        let Phase::Turn(shooter) = self.phase else { return Err(ShotError::GameOver) };
        let hunt = &mut self.hunts[shooter.index()];
        let answer = hunt.fire(square)?;
        self.phase = if hunt.knowledge().is_won() {
            Phase::Over(Outcome { winner: shooter, by_surrender: false })
        } else {
            Phase::Turn(self.next_shooter(shooter, answer))
        };
        Ok(answer)
    }

    /// Gives the game to the other side, on either side's turn.
    pub fn surrender(&mut self, loser: Side) -> Result<(), ShotError> {
        if self.outcome().is_some() || self.hunt(loser).is_none() {
            return Err(ShotError::GameOver);
        }
        self.phase = Phase::Over(Outcome { winner: !loser, by_surrender: true });
        Ok(())
    }

    /// Both sides' shots in the order that they were fired.
    pub fn shots(&self) -> Vec<(Side, Shot)> {
        let mut unread: Vec<_> = self.hunts.iter().map(|h| h.knowledge().shots().iter()).collect();
        let mut shots = Vec::new();
        let mut shooter = self.first;
        while let Some(&shot) = unread[shooter.index()].next() {
            shots.push((shooter, shot));
            shooter = self.next_shooter(shooter, shot.answer);
        }
        shots
    }

    fn next_shooter(&self, shooter: Side, answer: Answer) -> Side {
        let again = self.hunts.len() == 1 || self.rules.fire_again && answer.struck();
        if again { shooter } else { !shooter }
    }
}
