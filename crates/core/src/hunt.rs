use crate::{Announce, Answer, Fleet, Knowledge, Move, Report, Shot, ShotError, Square};

/// One fleet and the shots fired at it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hunt {
    fleet: Fleet,
    knowledge: Knowledge,
}

impl Hunt {
    /// A hunt with no shots yet.
    pub fn new(fleet: Fleet) -> Self {
        Self { knowledge: Knowledge::blank(fleet.setup()), fleet }
    }

    /// The hidden fleet. Not for the shooter's eyes until the game is over.
    pub fn fleet(&self) -> &Fleet {
        &self.fleet
    }

    /// What the shooter knows.
    pub fn knowledge(&self) -> &Knowledge {
        &self.knowledge
    }

    /// Answers a move, without asking whose turn it is or how many shots a turn has. Nothing is
    /// struck after the winning shot. On an error nothing changes.
    pub fn play(&mut self, action: &Move) -> Result<Vec<Report>, ShotError> {
        if self.knowledge.is_won() {
            return Err(ShotError::GameOver);
        }
        match action {
            Move::Volley(squares) => {
                self.knowledge.check_all(squares)?;
                self.strike(squares)
            }
            Move::GiveUp => Ok(Vec::new()),
        }
    }

    fn strike(&mut self, squares: &[Square]) -> Result<Vec<Report>, ShotError> {
        let mut reports = Vec::new();
        for &square in squares {
            let report = Report::Square(Shot { square, answer: self.answer(square) });
            self.knowledge.record_report(report)?;
            reports.push(report);
            if self.knowledge.is_won() {
                break;
            }
        }
        Ok(reports)
    }

    fn answer(&self, square: Square) -> Answer {
        let setup = self.fleet.setup();
        let Some((unit, at)) = self.fleet.unit_at(square) else { return Answer::Miss };
        let is_hit = |own| own == square || self.knowledge.answer_at(own).is_some();
        match setup.announce() {
            Announce::Noses if at.head == square => Answer::Nose,
            Announce::Sinkings if unit.squares(setup.grid(), at).all(is_hit) => {
                Answer::Sunk(unit.class())
            }
            _ => Answer::Hit,
        }
    }
}
