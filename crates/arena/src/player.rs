//! One side of a game, played by the engine as it plays in the worker.

use std::{cell::RefCell, time::Duration};

use battleship_core::{Fleet, Hunt, Knowledge, Move, Setup, Square};
use battleship_engine::{Engine, Habits, Level, PastGame};
use cpu_time::ThreadTime;

thread_local! {
    /// One for each thread, so that its caches last from game to game as the worker's do.
    pub static ENGINE: RefCell<Engine> = RefCell::default();
}

/// Also gives the processor time taken, which a busy machine disturbs less than the clock.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = ThreadTime::now();
    (work(), start.elapsed())
}

#[derive(Clone)]
pub struct Player {
    pub level: Level,
    pub habits: Habits,
}

impl Player {
    pub fn new(level: Level) -> Self {
        Self { level, habits: Habits::default() }
    }

    pub fn deploy(&self, setup: Setup, seed: u64) -> Fleet {
        ENGINE.with_borrow_mut(|engine| engine.hide(self.level, seed, setup, &self.habits))
    }

    /// `None` if nothing is left to fire at.
    pub fn choose(&self, knowledge: &Knowledge, seed: u64, volley_size: usize) -> Option<Move> {
        let Self { level, habits } = self;
        ENGINE.with_borrow_mut(|engine| engine.choose(*level, seed, knowledge, habits, volley_size))
    }

    /// Plain shots, even if a weapon is loaded.
    pub fn volley(&self, knowledge: &Knowledge, seed: u64, size: usize) -> Vec<Square> {
        let Self { level, habits } = self;
        ENGINE.with_borrow_mut(|engine| engine.volley(*level, seed, knowledge, habits, size))
    }

    /// Plays until the fleet is destroyed, with volleys of that size. Also gives each move's time.
    pub fn hunt(&self, fleet: Fleet, seed: u64, size: usize) -> (Hunt, Vec<Duration>) {
        let (mut hunt, mut times) = (Hunt::new(fleet), Vec::new());
        while !hunt.knowledge().is_won() {
            let (action, time) = timed(|| self.choose(hunt.knowledge(), seed, size));
            play(&mut hunt, action.as_ref());
            times.push(time);
        }
        (hunt, times)
    }

    /// Remembers where an opponent hid and where they fired, if this level remembers at all.
    pub fn learn(&mut self, fleet: &Fleet, fired: impl IntoIterator<Item = Square>) {
        if self.level == Level::Admiral {
            self.habits
                .learn(PastGame { fleet: fleet.clone(), shots: fired.into_iter().collect() });
        }
    }
}

/// Plays what the engine chose in a game not yet won.
pub fn play(hunt: &mut Hunt, action: Option<&Move>) {
    let action = action.expect("a game not yet won has an unshot square");
    hunt.play(action).expect("the engine plays only legal moves");
}

pub fn squares_fired(hunt: &Hunt) -> impl Iterator<Item = Square> {
    hunt.knowledge().shots().iter().map(|shot| shot.square)
}
