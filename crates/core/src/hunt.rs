use crate::{Announce, Answer, Fleet, Knowledge, Shot, ShotError, Square};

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

    /// Fires a shot and gives its answer.
    pub fn fire(&mut self, square: Square) -> Result<Answer, ShotError> {
        Ok(self.fire_volley(&[square])?[0].answer)
    }

    /// Fires at squares that were all called before any was answered, as far as the winning shot.
    /// On an error nothing changes.
    pub fn fire_volley(&mut self, squares: &[Square]) -> Result<Vec<Shot>, ShotError> {
        if self.knowledge.is_won() {
            return Err(ShotError::GameOver);
        }
        self.knowledge.check_all(squares)?;
        let mut shots = Vec::new();
        for &square in squares {
            let shot = Shot { square, answer: self.answer(square) };
            self.knowledge.record(shot)?;
            shots.push(shot);
            if self.knowledge.is_won() {
                break;
            }
        }
        Ok(shots)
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
