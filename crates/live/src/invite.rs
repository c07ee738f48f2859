use battleship_core::Rules;
use serde::{Deserialize, Serialize};

use crate::PublicKey;

/// All that a guest needs. Whoever has it can read the game, though no fleet until it ends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Invite {
    pub(crate) secret: [u8; 16],
    pub(crate) host: PublicKey,
    pub(crate) rules: Rules,
    pub(crate) name: String,
}

impl Invite {
    /// What a link of under 220 characters has room for.
    const MOST_BYTES: usize = 154;

    /// The rules of the game, and of every rematch.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The host's, as they gave it. It has not been checked in any way.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// A name that does not fit is cut short. The host's log has the whole of it.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut invite = self.clone();
        loop {
            let bytes = postcard::to_allocvec(&invite).expect("it is plain data");
            if bytes.len() <= Self::MOST_BYTES || invite.name.pop().is_none() {
                return bytes;
            }
        }
    }

    /// `None` if they are not an invite.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        postcard::take_from_bytes(bytes).ok().filter(|(_, rest)| rest.is_empty()).map(|(it, _)| it)
    }
}
