//! The socket to one relay: when to open it, when to test it, and when to give up on it.
//!
//! Times are in seconds of the scheduler's own count.

/// A relay that has not answered after this long is taken to be gone.
pub const PATIENCE: u32 = 7;
/// A socket that has been silent this long is tested. With the wait for the answer and a new socket,
/// a move still arrives within 30 seconds.
const SILENCE_BEFORE_TEST: u32 = 18;
const TEST_PATIENCE: u32 = 5;
/// The player is looking, and the socket may well have died in the background.
const PATIENCE_WHEN_SHOWN: u32 = 3;
/// Before each attempt to connect again. The last is repeated.
const PAUSES: [u32; 7] = [1, 2, 4, 15, 60, 120, 300];
/// While no relay works the fault is probably our own network, whose return must be noticed.
const LONGEST_PAUSE_IN_OUTAGE: u32 = 15;
/// The frames that a relay may send at once. Each second, and each event of ours, earns it more.
const MOST_CREDIT: u32 = 200;
const CREDIT_EARNED: u32 = 10;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Phase {
    /// It may be opened at once.
    #[default]
    Idle,
    Paused {
        since: u32,
    },
    Opening {
        deadline: u32,
    },
    Open,
    /// Its socket is to be closed.
    Failed,
}

#[derive(Default)]
pub struct Connection {
    pub phase: Phase,
    /// The number of the socket's latest subscription, from one. Each has its own, because some
    /// relays do not answer an id that they know, and others then send every event twice.
    pub subscription: u32,
    /// When the subscription that we last sent must have been answered, unless it has been.
    request_deadline: Option<u32>,
    /// Whether the latest socket has answered a subscription.
    has_answered: bool,
    pub has_ever_answered: bool,
    last_frame_at: u32,
    failures: usize,
    credit: u32,
    has_flooded: bool,
}

impl Connection {
    pub fn check_deadline(&mut self, second: u32) {
        let deadline = match self.phase {
            Phase::Opening { deadline } => Some(deadline),
            Phase::Open => self.request_deadline,
            _ => None,
        };
        if deadline.is_some_and(|deadline| second >= deadline) {
            self.phase = Phase::Failed;
        }
    }

    pub fn is_working(&self) -> bool {
        self.phase == Phase::Open && self.has_answered
    }

    /// Whether it is connected or is about to be.
    pub fn may_answer_soon(&self) -> bool {
        match self.phase {
            Phase::Idle | Phase::Opening { .. } | Phase::Open => true,
            Phase::Failed | Phase::Paused { .. } => self.has_answered && self.failures <= 1,
        }
    }

    pub fn has_failed(&self) -> bool {
        self.failures > 0
    }

    pub fn is_due(&self, second: u32, is_in_outage: bool) -> bool {
        let Phase::Paused { since } = self.phase else { return self.phase == Phase::Idle };
        let pause = PAUSES[self.failures.clamp(1, PAUSES.len()) - 1];
        let is_hurried = is_in_outage && !self.has_flooded;
        second >= since + if is_hurried { pause.min(LONGEST_PAUSE_IN_OUTAGE) } else { pause }
    }

    pub fn begin_opening(&mut self, second: u32) {
        self.phase = Phase::Opening { deadline: second + PATIENCE };
        (self.request_deadline, self.has_answered, self.has_flooded) = (None, false, false);
        self.subscription = 0;
    }

    pub fn pause(&mut self, second: u32) {
        self.phase = Phase::Paused { since: second };
        self.failures += 1;
    }

    /// Tries it again at once, because its failures may have been our own network's.
    pub fn end_pause(&mut self) {
        if matches!(self.phase, Phase::Paused { .. }) && !self.has_flooded {
            self.phase = Phase::Idle;
            if self.has_ever_answered {
                self.failures = 0;
            }
        }
    }

    pub fn reset_failures(&mut self) {
        self.failures = 0;
    }

    /// A subscription ends the one before, so it must wait until that one has been answered.
    pub fn can_request(&self) -> bool {
        self.phase == Phase::Open && self.request_deadline.is_none()
    }

    pub fn needs_test(&self, second: u32) -> bool {
        second >= self.last_frame_at + SILENCE_BEFORE_TEST
    }

    /// Gives the number of the new subscription.
    pub fn note_request(&mut self, second: u32, was_just_shown: bool) -> u32 {
        let patience = match (self.has_answered, was_just_shown) {
            (false, _) => PATIENCE,
            (true, false) => TEST_PATIENCE,
            (true, true) => PATIENCE_WHEN_SHOWN,
        };
        (self.request_deadline, self.credit) = (Some(second + patience), MOST_CREDIT);
        self.subscription += 1;
        self.subscription
    }

    /// Says whether it was waiting for the answer to that subscription.
    pub fn note_answer(&mut self, subscription: u32) -> bool {
        let is_latest = subscription == self.subscription;
        let was_waiting = self.request_deadline.take_if(|_| is_latest).is_some();
        if was_waiting {
            // A relay that drops us after each first answer has not proved itself.
            if self.has_answered {
                self.failures = 0;
            }
            (self.has_answered, self.has_ever_answered) = (true, true);
        }
        was_waiting
    }

    pub fn earn_credit(&mut self, times: u32) {
        self.credit = MOST_CREDIT.min(self.credit + times.min(MOST_CREDIT) * CREDIT_EARNED);
    }

    /// Says whether to read a frame. A relay that floods is dropped, and left for the longest pause.
    pub fn admit_frame(&mut self, second: u32) -> bool {
        if self.phase != Phase::Open {
            return false;
        }
        self.last_frame_at = second;
        match self.credit.checked_sub(1) {
            Some(left) => self.credit = left,
            None => {
                (self.phase, self.failures, self.has_flooded) = (Phase::Failed, PAUSES.len(), true);
            }
        }
        !self.has_flooded
    }
}
