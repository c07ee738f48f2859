use crate::{
    BySide, Knowledge, Move, Report, Rules, Setup, Shot, ShotError, Side, TurnRule,
    play::report::shots_in,
};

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
pub struct Outcome {
    /// Who won. Giving up a solo game makes this the absent [`Side::Two`].
    pub winner: Side,
    /// Whether the loser gave up.
    pub by_surrender: bool,
}

/// A move that has been made, with what it was told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayedMove {
    /// Who made it.
    pub side: Side,
    /// What they did. A winning volley is kept only as far as the winning shot, as in a record.
    pub action: Move,
    /// What they were told, in order.
    pub reports: Vec<Report>,
}

impl PlayedMove {
    /// The squares that it struck, with their answers.
    pub fn shots(&self) -> impl Iterator<Item = Shot> {
        shots_in(&self.reports)
    }
}

/// All of a game that both sides may see: the rules, the moves and their reports, and whose turn
/// it is. It holds no fleet, and goes forward by reports alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Battle {
    rules: Rules,
    /// By the side that fires.
    knowledge: BySide<Knowledge>,
    is_solo: bool,
    first: Side,
    moves: Vec<PlayedMove>,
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
            moves: Vec::new(),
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

    /// What this side has been told. In a solo game only [`Side::One`] is told anything.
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

    /// Both sides' moves in the order that they were made.
    pub fn moves(&self) -> &[PlayedMove] {
        &self.moves
    }

    /// Those of [`Battle::moves`] that struck squares, and so took a turn.
    pub fn strikes(&self) -> impl DoubleEndedIterator<Item = &PlayedMove> {
        self.moves.iter().filter(|played| played.action.takes_turn())
    }

    /// Both sides' shots in the order that they were fired.
    pub fn shots(&self) -> Vec<(Side, Shot)> {
        let moves = self.moves.iter();
        moves.flat_map(|it| it.shots().map(|shot| (it.side, shot))).collect()
    }

    /// How many turns that side has taken.
    pub fn turns(&self, side: Side) -> usize {
        self.strikes().filter(|played| played.side == side).count()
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

    /// Whether that side may make the move now.
    pub fn check_move(&self, side: Side, action: &Move) -> Result<(), ShotError> {
        match action {
            Move::Volley(squares) => {
                self.check_turn(side)?;
                self.knowledge[side].check_all(squares)?;
                let size = self.volley_size();
                if squares.len() == size { Ok(()) } else { Err(ShotError::VolleySize(size)) }
            }
            Move::Bomb(_) | Move::Torpedo(..) | Move::Sonar(_) => {
                self.check_turn(side)?;
                self.knowledge[side].check_move(action)
            }
            Move::GiveUp if self.outcome().is_none() && self.knowledge(side).is_some() => Ok(()),
            Move::GiveUp => Err(ShotError::GameOver),
        }
    }

    /// Adds a side's move with its reports. The reports of a winning volley stop at the winning
    /// shot, and its squares may stop there too. On an error nothing changes.
    pub fn record_move(
        &mut self,
        side: Side,
        action: &Move,
        reports: &[Report],
    ) -> Result<(), ShotError> {
        let (action, phase) = match action {
            Move::Volley(squares) => {
                self.add_strikes(side, action, reports)?;
                (Move::Volley(squares[..reports.len()].to_vec()), self.phase_after(side, reports))
            }
            Move::Bomb(_) | Move::Torpedo(..) => {
                self.add_strikes(side, action, reports)?;
                (action.clone(), self.phase_after(side, reports))
            }
            Move::Sonar(_) => {
                self.check_turn(side)?;
                self.knowledge[side].record_move(action, reports)?;
                (action.clone(), self.phase)
            }
            Move::GiveUp => {
                self.check_move(side, action)?;
                if !reports.is_empty() {
                    return Err(ShotError::WrongReports);
                }
                (Move::GiveUp, Phase::Over(Outcome { winner: !side, by_surrender: true }))
            }
        };
        self.moves.push(PlayedMove { side, action, reports: reports.to_vec() });
        self.phase = phase;
        Ok(())
    }

    fn add_strikes(
        &mut self,
        shooter: Side,
        action: &Move,
        reports: &[Report],
    ) -> Result<(), ShotError> {
        self.check_turn(shooter)?;
        let mut knowledge = self.knowledge[shooter].clone();
        knowledge.record_move(action, reports)?;
        if let Move::Volley(squares) = action {
            let size = self.volley_size();
            if squares.len() > size || squares.len() < size && !knowledge.is_won() {
                return Err(ShotError::VolleySize(size));
            }
        }
        self.knowledge[shooter] = knowledge;
        Ok(())
    }

    /// The phase once the shooter's knowledge holds these reports.
    fn phase_after(&self, shooter: Side, reports: &[Report]) -> Phase {
        let has_hit = shots_in(reports).any(|shot| shot.answer.struck());
        if self.knowledge[shooter].is_won() {
            Phase::Over(Outcome { winner: shooter, by_surrender: false })
        } else if self.is_solo || self.rules.turn() == TurnRule::Again && has_hit {
            Phase::Turn(shooter)
        } else {
            Phase::Turn(!shooter)
        }
    }

    fn check_turn(&self, side: Side) -> Result<(), ShotError> {
        if self.shooter()? == side { Ok(()) } else { Err(ShotError::OutOfTurn) }
    }

    pub(crate) fn shooter(&self) -> Result<Side, ShotError> {
        match self.phase {
            Phase::Turn(shooter) => Ok(shooter),
            Phase::Over(_) => Err(ShotError::GameOver),
        }
    }
}
