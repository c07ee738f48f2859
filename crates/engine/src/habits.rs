use battleship_core::{Fleet, Mode, Square};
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
    /// The most games remembered of each mode.
    pub const CAPACITY: usize = 16;

    /// Remembers a finished game, forgetting the mode's oldest if there is no room.
    pub fn learn(&mut self, lesson: Lesson) {
        let mode = lesson.fleet.mode();
        self.0.push(lesson);
        let mut surplus = self.lessons(mode).count().saturating_sub(Self::CAPACITY);
        self.0.retain(|old| {
            let forget = surplus > 0 && old.fleet.mode() == mode;
            surplus -= usize::from(forget);
            !forget
        });
    }

    /// The games remembered of that mode, oldest first.
    pub fn lessons(&self, mode: Mode) -> impl Iterator<Item = &Lesson> {
        self.0.iter().filter(move |lesson| lesson.fleet.mode() == mode)
    }
}
