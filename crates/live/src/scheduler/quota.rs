//! How many events we have lately sent to one relay, and what it has refused.

use std::collections::VecDeque;

/// In seconds, after a refusal. The pause doubles with each one.
const SHORTEST_PAUSE: u32 = 10;
const LONGEST_PAUSE: u32 = 300;
/// Rations come back within a minute.
const LONGEST_PAUSE_WHEN_RATIONED: u32 = 20;
/// For how many seconds a relay that has rationed us gets as few spare copies as possible.
const RATIONING_REMEMBERED: u32 = 300;

/// Why a relay refused an event.
#[derive(Clone, Copy, PartialEq)]
pub enum Cause {
    Rationed,
    WrongClock,
    Barred,
    Other,
}

struct Refusal {
    reason: String,
    cause: Cause,
    pause: u32,
    retry_at: u32,
}

#[derive(Default)]
pub struct Quota {
    /// The second of each event sent in the last minute.
    sent_at: VecDeque<u32>,
    /// The last one, until the relay takes an event.
    refusal: Option<Refusal>,
    rationed_until: u32,
}

impl Quota {
    pub fn tick(&mut self, second: u32) {
        while self.sent_at.pop_front_if(|sent| second > *sent + 60).is_some() {}
    }

    pub fn sent_in_last_minute(&self) -> usize {
        self.sent_at.len()
    }

    pub fn has_rationed_lately(&self, second: u32) -> bool {
        second < self.rationed_until
    }

    pub fn is_paused(&self, second: u32) -> bool {
        self.refusal.as_ref().is_some_and(|refusal| second < refusal.retry_at)
    }

    pub fn cause(&self) -> Option<Cause> {
        self.refusal.as_ref().map(|refusal| refusal.cause)
    }

    pub fn reason(&self) -> Option<&str> {
        self.refusal.as_ref().map(|refusal| &*refusal.reason)
    }

    pub fn note_sent(&mut self, second: u32) {
        self.sent_at.push_back(second);
    }

    pub fn note_accepted(&mut self) {
        self.refusal = None;
    }

    pub fn note_refused(&mut self, reason: &str, second: u32) {
        let cause = Cause::of(reason);
        let doubled = self.refusal.as_ref().map_or(SHORTEST_PAUSE, |last| 2 * last.pause);
        let pause = match cause {
            Cause::Rationed => doubled.min(LONGEST_PAUSE_WHEN_RATIONED),
            Cause::Barred => LONGEST_PAUSE,
            Cause::WrongClock | Cause::Other => doubled.min(LONGEST_PAUSE),
        };
        if cause == Cause::Rationed {
            self.rationed_until = second + RATIONING_REMEMBERED;
        }
        let reason = reason.to_owned();
        self.refusal = Some(Refusal { reason, cause, pause, retry_at: second + pause });
    }

    /// The player may have been away to set the clock.
    pub fn forget_wrong_clock(&mut self) {
        self.refusal.take_if(|refusal| refusal.cause == Cause::WrongClock);
    }
}

impl Cause {
    /// Relays have no code for a wrong time, and not all use the one for rationing. So this goes by
    /// the words that the common ones use.
    fn of(reason: &str) -> Self {
        let mentions = |words: &[&str]| words.iter().any(|word| reason.contains(word));
        let bars = ["blocked:", "restricted:", "auth-required:", "pow:"];
        if mentions(&["created_at", "creation date", "future", "expired"]) {
            Self::WrongClock
        } else if mentions(&["rate-limit", "rate limit", "too fast", "slow down"]) {
            Self::Rationed
        } else if bars.iter().any(|bar| reason.starts_with(bar)) {
            Self::Barred
        } else {
            Self::Other
        }
    }
}
