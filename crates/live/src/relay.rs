//! The connection to one relay: when to open it, when to give up on it, and how much to take from it.

/// A relay that has not answered after this many seconds is taken to be gone.
pub const PATIENCE: u32 = 7;
/// Seconds before each attempt to connect again. The last is repeated.
const PAUSES: [u32; 6] = [1, 2, 4, 8, 15, 30];
/// The frames that a relay may send at once. Each second, and each frame of ours, earns it more.
const MOST_CREDIT: u32 = 200;
const CREDIT_EARNED: u32 = 10;

/// What the caller must do with the socket of the relay that has this number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Order {
    /// Open it, in place of any that is open.
    Open(usize),
    /// Send this frame.
    Send(usize, String),
    /// Close it, and report nothing more of it.
    Close(usize),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    Closed,
    Opening,
    /// It is open, but has not been asked for the games that are being carried.
    Unasked,
    Asked,
    /// It has sent all that it had stored, so we know what it lacks.
    Ready,
    /// Its socket is to be closed.
    Failed,
}

pub struct Relay {
    pub phase: Phase,
    /// The second at which its phase runs out, or a closed one is tried again.
    deadline: u32,
    failures: usize,
    credit: u32,
}

impl Relay {
    pub const NEW: Self = Self { phase: Phase::Closed, deadline: 0, failures: 0, credit: 0 };

    pub fn tick(&mut self, second: u32) {
        self.earn();
        if matches!(self.phase, Phase::Opening | Phase::Asked) && second >= self.deadline {
            self.phase = Phase::Failed;
        }
    }

    pub fn is_due(&self, second: u32) -> bool {
        self.phase == Phase::Closed && second >= self.deadline
    }

    /// Begins a phase that the relay must bring to an end in time.
    pub fn wait(&mut self, phase: Phase, second: u32) {
        (self.phase, self.deadline, self.credit) = (phase, second + PATIENCE, MOST_CREDIT);
    }

    pub fn back_off(&mut self, second: u32) {
        self.phase = Phase::Closed;
        self.deadline = second + PAUSES[self.failures.min(PAUSES.len() - 1)];
        self.failures += 1;
    }

    pub fn has_failed(&self) -> bool {
        self.failures > 0
    }

    pub fn forgive(&mut self) {
        self.failures = 0;
    }

    pub fn earn(&mut self) {
        self.credit = MOST_CREDIT.min(self.credit + CREDIT_EARNED);
    }

    /// Says whether to read a frame. A relay that floods is dropped, and left for the longest pause.
    pub fn admits_frame(&mut self) -> bool {
        match self.credit.checked_sub(1) {
            Some(left) => self.credit = left,
            None => (self.phase, self.failures) = (Phase::Failed, PAUSES.len()),
        }
        !matches!(self.phase, Phase::Closed | Phase::Failed)
    }
}
