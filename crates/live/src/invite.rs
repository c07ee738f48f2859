//! What the host sends, and which protocol it begins.

use battleship_core::Rules;
use serde::{Deserialize, Serialize};

use crate::{PublicKey, id_of};

/// The version of the protocol. An invite fixes it for its game and for every rematch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Protocol {
    /// Every build that plays live reads its invites and saves.
    #[default]
    One,
    /// It adds weapons, islands, bent ships, named hits, avatars, and declining or withdrawing a rematch.
    Two,
}

/// All that a guest needs. Whoever has it can read the game, though no fleet until it ends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Invite {
    pub(crate) secret: [u8; 16],
    pub(crate) host: PublicKey,
    pub(crate) rules: Rules,
    pub(crate) name: String,
    /// Protocol 1 has only the fields above, so these are written after them.
    #[serde(skip)]
    pub(crate) protocol: Protocol,
    #[serde(skip)]
    pub(crate) avatar: Option<u8>,
}

/// An invite of protocol 2 with its rules packed, since the text of islands would not fit a link.
#[derive(Serialize, Deserialize)]
struct Packed<'a> {
    secret: [u8; 16],
    host: PublicKey,
    /// Zero, where any other invite has the length of its written rules.
    no_text: u8,
    rules: &'a [u8],
    name: &'a str,
    avatar: u8,
}

impl Packed<'_> {
    /// Rules are packed here if a record packs them.
    const SINCE_RECORD: u8 = 3;
}

impl Invite {
    /// What a link of under 220 characters has room for.
    const MOST_BYTES: usize = 154;

    /// A link that holds it must have a version that only builds with this protocol accept.
    pub fn protocol(&self) -> Protocol {
        self.protocol
    }

    /// Tells it from every other, and gives nothing away. The host's first game has the same id.
    pub fn id(&self) -> u64 {
        id_of(&self.host)
    }

    /// The rules of the game, and of every rematch.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The host's, as they gave it. It has not been checked in any way.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The host's, which may be any number. Protocol 1 has none.
    pub fn avatar(&self) -> Option<u8> {
        self.avatar
    }

    /// A name that does not fit is cut short. The host's log has the whole of it.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut invite = self.clone();
        loop {
            let bytes = invite.to_whole_bytes();
            if bytes.len() <= Self::MOST_BYTES || invite.name.pop().is_none() {
                return bytes;
            }
        }
    }

    fn to_whole_bytes(&self) -> Vec<u8> {
        let Self { secret, host, rules, protocol, avatar, .. } = *self;
        let bytes = match (protocol, avatar) {
            (Protocol::Two, Some(avatar)) if rules.record_version() >= Packed::SINCE_RECORD => {
                let (rules, name) = (&rules.to_bytes(), &self.name);
                postcard::to_allocvec(&Packed { secret, host, no_text: 0, rules, name, avatar })
            }
            (Protocol::Two, Some(avatar)) => postcard::to_allocvec(&(self, 2_u8, avatar)),
            _ => postcard::to_allocvec(self),
        };
        bytes.expect("it is plain data")
    }

    /// `None` if they are not an invite.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        if let Ok((Packed { secret, host, no_text: 0, rules, name, avatar }, [])) =
            postcard::take_from_bytes(bytes)
        {
            let (rules, name) = (Rules::from_bytes(rules).ok()?, name.to_owned());
            return Some(Self {
                secret,
                host,
                rules,
                name,
                protocol: Protocol::Two,
                avatar: Some(avatar),
            });
        }
        match postcard::take_from_bytes::<Self>(bytes).ok()? {
            (invite, []) => Some(invite),
            (invite, &[2, avatar]) => {
                Some(Self { protocol: Protocol::Two, avatar: Some(avatar), ..invite })
            }
            _ => None,
        }
    }
}
