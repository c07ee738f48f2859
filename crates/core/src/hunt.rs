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
        Self { knowledge: Knowledge::new(fleet.mode()), fleet }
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
        if self.knowledge.is_won() {
            return Err(ShotError::GameOver);
        }
        let answer = self.answer(square);
        self.knowledge.record(Shot { square, answer })?;
        Ok(answer)
    }

    fn answer(&self, square: Square) -> Answer {
        let mode = self.fleet.mode();
        let Some((unit, at)) = self.fleet.unit_at(square) else { return Answer::Miss };
        let is_hit = |own| own == square || self.knowledge.answer_at(own).is_some();
        match mode.announce() {
            Announce::Noses if at.head == square => Answer::Nose,
            Announce::Sinkings if unit.squares(mode.grid(), at).all(is_hit) => {
                Answer::Sunk(unit.class())
            }
            _ => Answer::Hit,
        }
    }
}
