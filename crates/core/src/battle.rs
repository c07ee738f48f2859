use std::ops::Range;

use crate::{BySide, Knowledge, Rules, Setup, Shot, ShotError, Side, Square, TurnRule};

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

/// Shots that were all called before any was answered. Outside Salvo, a single shot.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Volley {
    /// Who fired it.
    pub shooter: Side,
    /// Where it lies among that side's [`Knowledge::shots`].
    pub shots: Range<usize>,
}

/// All of a game that both sides may see: the rules, the shots and their answers, and whose turn
/// it is. It holds no fleet, and goes forward by answers alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Battle {
    rules: Rules,
    /// By the side that fires.
    knowledge: BySide<Knowledge>,
    is_solo: bool,
    first: Side,
    volleys: Vec<Volley>,
    phase: Phase,
}

impl Battle {
    /// A battle of two sides, before the first shot.
    pub fn new(rules: Rules, first: Side) -> Self {
        Self {
            rules,
            knowledge: BySide::from_fn(|_| Knowledge::blank(rules.setup())),
            is_solo: false,
            first,
            volleys: Vec::new(),
            phase: Phase::Turn(first),
        }
    }

    /// A battle in which [`Side::One`] fires and nobody fires back.
    pub fn solo(setup: Setup) -> Self {
        Self { is_solo: true, ..Self::new(Rules::of(setup), Side::One) }
    }

    /// The rules it is played by.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The setup of its rules.
    pub fn setup(&self) -> Setup {
        self.rules.setup()
    }

    /// This side's shots and their answers. In a solo game only [`Side::One`] has any.
    pub fn knowledge(&self, shooter: Side) -> Option<&Knowledge> {
        (shooter == Side::One || !self.is_solo).then(|| &self.knowledge[shooter])
    }

    /// Whether nobody fires back.
    pub fn is_solo(&self) -> bool {
        self.is_solo
    }

    /// Who fired, or fires, first.
    pub fn first(&self) -> Side {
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

    /// Both sides' volleys in the order that they were fired.
    pub fn volleys(&self) -> &[Volley] {
        &self.volleys
    }

    /// Both sides' shots in the order that they were fired.
    pub fn shots(&self) -> Vec<(Side, Shot)> {
        let mut all = Vec::new();
        for Volley { shooter, shots } in &self.volleys {
            let shots = &self.knowledge[*shooter].shots()[shots.clone()];
            all.extend(shots.iter().map(|&shot| (*shooter, shot)));
        }
        all
    }

    /// How many squares the side to fire must call: one outside Salvo, and none once it is over.
    pub fn volley_size(&self) -> usize {
        match self.phase {
            Phase::Over(_) => 0,
            Phase::Turn(shooter) if self.rules.turn() == TurnRule::Salvo => {
                let units = 0..self.setup().unit_count();
                let afloat = units.filter(|&unit| !self.knowledge[!shooter].is_destroyed(unit));
                afloat.count().min(self.knowledge[shooter].unshot().count())
            }
            Phase::Turn(_) => 1,
        }
    }

    /// Whether the side to fire may call these squares as its volley.
    pub fn check(&self, squares: &[Square]) -> Result<(), ShotError> {
        self.knowledge[self.shooter()?].check_all(squares)?;
        let size = self.volley_size();
        if squares.len() == size { Ok(()) } else { Err(ShotError::VolleySize(size)) }
    }

    pub(crate) fn shooter(&self) -> Result<Side, ShotError> {
        match self.phase {
            Phase::Turn(shooter) => Ok(shooter),
            Phase::Over(_) => Err(ShotError::GameOver),
        }
    }

    /// Adds a volley of one shot, by the side whose turn it is.
    pub fn record(&mut self, shot: Shot) -> Result<(), ShotError> {
        self.record_volley(&[shot])
    }

    /// Adds a volley by the side whose turn it is. One that wins stops at the winning shot. On an
    /// error nothing changes.
    pub fn record_volley(&mut self, shots: &[Shot]) -> Result<(), ShotError> {
        let shooter = self.shooter()?;
        let mut knowledge = self.knowledge[shooter].clone();
        knowledge.check_all(&shots.iter().map(|shot| shot.square).collect::<Vec<_>>())?;
        let start = knowledge.shots().len();
        for &shot in shots {
            if knowledge.is_won() {
                return Err(ShotError::GameOver);
            }
            knowledge.record(shot)?;
        }
        let (size, is_won) = (self.volley_size(), knowledge.is_won());
        if shots.is_empty() || shots.len() > size || shots.len() < size && !is_won {
            return Err(ShotError::VolleySize(size));
        }
        self.knowledge[shooter] = knowledge;
        self.volleys.push(Volley { shooter, shots: start..start + shots.len() });
        self.phase = if is_won {
            Phase::Over(Outcome { winner: shooter, by_surrender: false })
        } else if self.is_solo || self.rules.turn() == TurnRule::Again && shots[0].answer.struck() {
            Phase::Turn(shooter)
        } else {
            Phase::Turn(!shooter)
        };
        Ok(())
    }

    /// Gives the game to the other side, on either side's turn.
    pub fn surrender(&mut self, loser: Side) -> Result<(), ShotError> {
        if self.outcome().is_some() || self.knowledge(loser).is_none() {
            return Err(ShotError::GameOver);
        }
        self.phase = Phase::Over(Outcome { winner: !loser, by_surrender: true });
        Ok(())
    }
}
