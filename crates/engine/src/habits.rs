use battleship_core::{Fleet, Mode, Setup, Square};
use serde::{Deserialize, Serialize};

/// What both sides are shown of a player when a game ends.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lesson {
    /// Where the player hid.
    pub fleet: Fleet,
    /// Where the player looked, in order.
    pub shots: Vec<Square>,
}

/// Admiral's memory of one player: their latest finished games.
///
/// It keeps the games rather than conclusions drawn from them, so that a better way of learning
/// needs no migration of what players have stored.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Habits(Vec<Lesson>);

impl Habits {
    /// The most games remembered of each setup.
    pub const CAPACITY: usize = 16;

    /// Every game remembered, oldest first.
    pub fn all(&self) -> &[Lesson] {
        &self.0
    }

    /// Remembers a finished game, forgetting the setup's oldest if there is no room.
    pub fn learn(&mut self, lesson: Lesson) {
        let setup = lesson.fleet.setup();
        self.0.push(lesson);
        let mut surplus = self.lessons_in(setup).count().saturating_sub(Self::CAPACITY);
        self.0.retain(|old| {
            let forget = surplus > 0 && old.fleet.setup() == setup;
            surplus -= usize::from(forget);
            !forget
        });
    }

    /// The games remembered of that setup, oldest first.
    pub fn lessons_in(&self, setup: Setup) -> impl Iterator<Item = &Lesson> {
        self.0.iter().filter(move |lesson| lesson.fleet.setup() == setup)
    }

    /// The lessons that count, oldest first. Stored habits may hold more than they should.
    pub(crate) fn recent(&self, setup: Setup) -> Vec<&Lesson> {
        let mut lessons: Vec<_> = self.lessons_in(setup).collect();
        lessons.split_off(lessons.len().saturating_sub(Self::CAPACITY))
    }

    /// [`Habits::lessons_in`] for a mode.
    pub fn lessons(&self, mode: Mode) -> impl Iterator<Item = &Lesson> {
        self.lessons_in(mode.setup())
    }
}
