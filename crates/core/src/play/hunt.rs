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
        let squares = self.knowledge.reach(action)?;
        let reports = match *action {
            Move::Sonar(centre) => {
                let count = self.fleet.squares().filter(|own| squares.contains(own)).count();
                vec![Report::Sonar { centre, count: count as u8 }]
            }
            _ => self.strike(action, &squares),
        };
        self.knowledge.record_move(action, &reports)?;
        Ok(reports)
    }

    /// Answers one plain shot, as [`Hunt::play`] would.
    pub fn fire(&mut self, square: Square) -> Result<Answer, ShotError> {
        let answer = self.answer(square, &[]);
        self.knowledge.record_move(&Move::shot(square), &[Shot { square, answer }.into()])?;
        Ok(answer)
    }

    fn strike(&self, action: &Move, squares: &[Square]) -> Vec<Report> {
        let (setup, mut to_win) = (self.fleet.setup(), self.knowledge.hits_to_win());
        let mut reports = Vec::new();
        for (nth, &square) in squares.iter().enumerate() {
            let answer = self.answer(square, &squares[..nth]);
            reports.push(Shot { square, answer }.into());
            to_win -= usize::from(setup.is_vital(answer));
            if to_win == 0 || action.stops_at(answer) {
                break;
            }
        }
        reports
    }

    /// `earlier` are the squares that the same move has struck already.
    fn answer(&self, square: Square, earlier: &[Square]) -> Answer {
        let setup = self.fleet.setup();
        let Some((unit, at)) = self.fleet.unit_at(square) else { return Answer::Miss };
        let is_hit = |own| {
            own == square || earlier.contains(&own) || self.knowledge.answer_at(own).is_some()
        };
        match setup.announce() {
            Announce::Noses if at.head == square => Answer::Nose,
            Announce::Sinkings if unit.squares(setup.grid(), at).all(is_hit) => {
                Answer::Sunk(unit.class())
            }
            _ if setup.names_hits() => Answer::NamedHit(unit.class()),
            _ => Answer::Hit,
        }
    }
}
