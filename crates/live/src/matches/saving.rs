//! A match as text: its state in postcard's format, in Base64. The battle is replayed from it.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use battleship_core::Side;
use serde::{Deserialize, Serialize};

use super::{Match, Standing, State, Verdict};
use crate::{Protocol, log::Additions};

/// It is not Base64, so a build that has only protocol 1 cannot misread what follows.
const PROTOCOL_2_PREFIX: &str = "2.";

/// What protocol 1's state has no place for. It follows the state, where old builds ignore it, and
/// is left out when it is empty.
#[derive(Default, PartialEq, Serialize, Deserialize)]
struct Appendix {
    invite_avatar: Option<u8>,
    ours: Additions,
    theirs: Additions,
    held_call: Option<Vec<u8>>,
}

impl Match {
    /// It holds the player's fleet and the key that signs their moves.
    pub fn save(&self) -> String {
        let State { invite, ours, theirs, held_call, .. } = &self.state;
        let appendix = Appendix {
            invite_avatar: invite.avatar,
            ours: ours.added,
            theirs: theirs.added,
            held_call: held_call.clone(),
        };
        let bytes = if appendix == Appendix::default() {
            postcard::to_allocvec(&self.state)
        } else {
            postcard::to_allocvec(&(&self.state, appendix))
        };
        let text = BASE64_URL_SAFE_NO_PAD.encode(bytes.expect("it is plain data"));
        match self.protocol() {
            Protocol::One => text,
            Protocol::Two => format!("{PROTOCOL_2_PREFIX}{text}"),
        }
    }

    /// `None` if the text is damaged.
    pub fn restore(text: &str) -> Option<Self> {
        let state = read_state(text)?;
        let suits = state.fleet.as_ref().is_none_or(|it| it.setup() == state.invite.rules.setup());
        let mut game = Self::opening(state);
        if game.standing() == Standing::SeatTaken {
            return suits.then_some(game);
        }
        let is_lawful = game.replay().is_ok();
        match game.state.verdict {
            Some(Verdict::Foul(_)) => game.forfeit(Side::Two),
            Some(Verdict::Verified) if game.game().is_none() => return None,
            _ if !is_lawful => return None,
            _ => {}
        }
        suits.then_some(game)
    }
}

fn read_state(text: &str) -> Option<State> {
    let (protocol, text) = match text.strip_prefix(PROTOCOL_2_PREFIX) {
        Some(rest) => (Protocol::Two, rest),
        None => (Protocol::One, text),
    };
    let bytes = BASE64_URL_SAFE_NO_PAD.decode(text).ok()?;
    let (mut state, rest): (State, _) = postcard::take_from_bytes(&bytes).ok()?;
    let appendix = match (protocol, rest) {
        (Protocol::One, []) => Appendix::default(),
        _ => postcard::from_bytes(rest).ok()?,
    };
    (state.invite.protocol, state.invite.avatar) = (protocol, appendix.invite_avatar);
    // A log of protocol 1 has no place for them, whatever its save holds.
    if protocol != Protocol::One {
        (state.ours.added, state.theirs.added) = (appendix.ours, appendix.theirs);
    }
    state.held_call = appendix.held_call;
    Some(state)
}

/// A fleet's own stored form is for JSON alone.
pub mod fleet_as_record {
    use battleship_core::Fleet;
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

    use crate::matches::replay::{fleet_in, record_of};

    pub fn serialize<S: Serializer>(fleet: &Option<Fleet>, to: S) -> Result<S::Ok, S::Error> {
        fleet.as_ref().map(record_of).serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Fleet>, D::Error> {
        let read =
            |record: Vec<u8>| fleet_in(&record).ok_or_else(|| Error::custom("illegal fleet"));
        Option::deserialize(from)?.map(read).transpose()
    }
}
