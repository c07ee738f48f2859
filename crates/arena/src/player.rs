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

    /// `size` squares, or all that are left.
    pub fn aim(&self, knowledge: &Knowledge, seed: u64, size: usize) -> Vec<Square> {
        let (knowledge, habits) = (knowledge.clone(), self.habits.clone());
        match ask(&Request::Volley { level: self.level, seed, knowledge, habits, size }) {
            Reply::Volley(squares) => squares,
            other => unreachable!("asked for a volley and got {other:?}"),
        }
    }

    /// Fires volleys of that size until the fleet is destroyed. Also gives the time of each.
    pub fn hunt(&self, fleet: Fleet, seed: u64, size: usize) -> (Hunt, Vec<Duration>) {
        let (mut hunt, mut times) = (Hunt::new(fleet), Vec::new());
        while !hunt.knowledge().is_won() {
            let (squares, time) = timed(|| self.aim(hunt.knowledge(), seed, size));
            fire(&mut hunt, &squares);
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

/// Fires a volley that the engine chose in a game not yet won.
pub fn fire(hunt: &mut Hunt, squares: &[Square]) {
    assert!(!squares.is_empty(), "a game not yet won has an unshot square");
    hunt.fire_volley(squares).expect("the engine fires only at unshot squares");
}

pub fn squares_fired(hunt: &Hunt) -> impl Iterator<Item = Square> {
    hunt.knowledge().shots().iter().map(|shot| shot.square)
}
