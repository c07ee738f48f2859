//! One side of a game, played by the engine through the same requests as the page sends.

use std::{cell::RefCell, time::Duration};

use battleship_core::{Fleet, Hunt, Knowledge, Setup, Square};
use battleship_engine::{Engine, Habits, Lesson, Level, Reply, Request};
use cpu_time::ThreadTime;

thread_local! {
    /// One for each thread, so that its caches last from game to game as the worker's do.
    pub static ENGINE: RefCell<Engine> = RefCell::default();
}

pub fn ask(request: &Request) -> Reply {
    ENGINE.with_borrow_mut(|engine| engine.answer(request))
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
        match ask(&Request::Hide { level: self.level, seed, setup, habits: self.habits.clone() }) {
            Reply::Fleet(fleet) => fleet,
            other => unreachable!("asked for a fleet and got {other:?}"),
        }
    }

    /// `None` once every square has been fired at.
    pub fn aim(&self, knowledge: &Knowledge, seed: u64) -> Option<Square> {
        let (knowledge, habits) = (knowledge.clone(), self.habits.clone());
        match ask(&Request::Shot { level: self.level, seed, knowledge, habits }) {
            Reply::Shot(square) => square,
            other => unreachable!("asked for a shot and got {other:?}"),
        }
    }

    /// Fires until the fleet is destroyed. Also gives the time of each move.
    pub fn hunt(&self, fleet: Fleet, seed: u64) -> (Hunt, Vec<Duration>) {
        let (mut hunt, mut times) = (Hunt::new(fleet), Vec::new());
        while !hunt.knowledge().is_won() {
            let (square, time) = timed(|| self.aim(hunt.knowledge(), seed));
            fire(&mut hunt, square);
            times.push(time);
        }
        (hunt, times)
    }

    /// Remembers where an opponent hid and where they fired, if this level remembers at all.
    pub fn learn(&mut self, fleet: &Fleet, fired: impl IntoIterator<Item = Square>) {
        if self.level == Level::Admiral {
            self.habits.learn(Lesson { fleet: fleet.clone(), shots: fired.into_iter().collect() });
        }
    }
}

/// Fires a shot that the engine chose in a game not yet won.
pub fn fire(hunt: &mut Hunt, square: Option<Square>) {
    let square = square.expect("a game not yet won has an unshot square");
    hunt.fire(square).expect("the engine fires only at unshot squares");
}

pub fn squares_fired(hunt: &Hunt) -> impl Iterator<Item = Square> {
    hunt.knowledge().shots().iter().map(|shot| shot.square)
}
