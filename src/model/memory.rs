use battleship_core::{Setup, Side};
use battleship_engine::{Habits, Lesson};

use super::{finished::Finished, id::Id};

/// What Admiral remembers of this player in one setup.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Memory {
    /// The last game learned from.
    pub latest: Option<Id>,
    pub habits: Habits,
}

impl Memory {
    /// Learns from a game, once however often it is asked to.
    pub fn learn(&mut self, id: Id, finished: &Finished) {
        if let Some(fleet) = finished.game().fleet(Side::One)
            && let Some(by_player) = finished.battle().knowledge(Side::One)
            && self.latest.replace(id) != Some(id)
        {
            let shots = by_player.shots().iter().map(|shot| shot.square).collect();
            self.habits.learn(Lesson { fleet: fleet.clone(), shots });
        }
    }

    /// With the lessons of an older memory that it lacks, as far as there is room.
    pub fn after(self, older: &Self, setup: Setup) -> Self {
        let is_missing =
            |lesson: &&Lesson| !self.habits.lessons_in(setup).any(|own| own == *lesson);
        let mut habits = Habits::default();
        for lesson in
            older.habits.lessons_in(setup).filter(is_missing).chain(self.habits.lessons_in(setup))
        {
            habits.learn(lesson.clone());
        }
        Self { habits, ..self }
    }
}
