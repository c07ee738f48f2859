//! A match as text: its state in postcard's format, in Base64. The battle is replayed from it.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use battleship_core::Side;

use super::{Match, Standing, State, Verdict};

impl Match {
    /// It holds the player's fleet and the key that signs their moves.
    pub fn save(&self) -> String {
        BASE64_URL_SAFE_NO_PAD.encode(postcard::to_allocvec(&self.state).expect("it is plain data"))
    }

    /// `None` if the text is damaged.
    pub fn restore(text: &str) -> Option<Self> {
        let state: State = postcard::from_bytes(&BASE64_URL_SAFE_NO_PAD.decode(text).ok()?).ok()?;
        let suits = state.fleet.as_ref().is_none_or(|it| it.setup() == state.invite.rules.setup());
        let mut game = Self::opening(state);
        if game.standing() == Standing::SeatTaken {
            return suits.then_some(game);
        }
        let is_lawful = game.replay().is_ok();
        match game.state.verdict {
            Some(Verdict::Foul(_)) => _ = game.battle.surrender(Side::Two),
            Some(Verdict::Verified) if game.game().is_none() => return None,
            _ if !is_lawful => return None,
            _ => {}
        }
        suits.then_some(game)
    }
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
