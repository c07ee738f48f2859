//! When the relays have said enough to trust that we have seen our own latest log.
//!
//! That log may be on a single relay, so every relay is waited for. But one mute relay must not hold
//! up each visit for ever, so after a while those that have answered are asked again. If they answer
//! again, the silence of the others is not our own network's fault, and we go on without them.

use super::{Relay, connection::PATIENCE, game_sync::RelayCopy};

/// Once most relays have answered, the rest get until this many seconds after the first.
const GRACE_SECONDS: u32 = 3;

/// How far one relay is with sending all that it has stored for a game.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Fetch {
    #[default]
    Needed,
    Requested,
    Done,
}

#[derive(PartialEq)]
pub enum CatchUp {
    NoAnswer,
    /// The first relay answered at that second.
    Waiting {
        since: u32,
    },
    /// The relays of these numbers have been asked again.
    Confirming(Vec<usize>),
    Done,
}

impl CatchUp {
    pub fn advance(&mut self, copies: &mut [RelayCopy], relays: &[Relay], second: u32) {
        let since = match self {
            Self::Done => return,
            Self::Confirming(asked) => {
                asked.retain(|&number| relays[number].connection.is_working());
                if asked.iter().any(|&number| copies[number].fetch == Fetch::Done) {
                    *self = Self::Done;
                } else if asked.is_empty() {
                    *self = Self::NoAnswer;
                }
                return;
            }
            Self::Waiting { since } => *since,
            Self::NoAnswer => second,
        };
        let (answered, silent): (Vec<_>, Vec<_>) =
            (0..copies.len()).partition(|&number| copies[number].fetch == Fetch::Done);
        let awaited = silent.iter().filter(|&&it| relays[it].connection.may_answer_soon()).count();
        let patience = if answered.len() > awaited { GRACE_SECONDS } else { PATIENCE };
        *self = if answered.is_empty() {
            Self::NoAnswer
        } else if silent.is_empty() {
            Self::Done
        } else if awaited > 0 && second < since + patience {
            Self::Waiting { since }
        } else {
            answered.iter().for_each(|&number| copies[number].fetch = Fetch::Needed);
            Self::Confirming(answered)
        };
    }
}
