//! Duels and finished games as links. Each is complete in itself; `docs/formats.md` has the layout.

mod envelope;
mod payload;

use battleship_core::{Fleet, Game, RecordError, Rules, Side};

use super::{id::Id, name::Name, review::Finished, rival::Against};

#[cfg(test)]
pub use envelope::seal_as;
pub use payload::{find_payload, with_joints};

#[derive(Clone, Debug, PartialEq)]
pub enum Link {
    /// The sender's fleet, to be hunted.
    Challenge {
        id: Id,
        name: Name,
        rules: Rules,
        fleet: Fleet,
    },
    /// The sender's finished hunt of the challenger's fleet, and their own fleet.
    Reply {
        id: Id,
        name: Name,
        rules: Rules,
        fleet: Fleet,
        challenge: Id,
        hunt: Game,
    },
    Game(Finished),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkError {
    NotALink,
    TooLong,
    CutOff,
    Altered,
    Illegal,
    Newer,
}

const CHALLENGE: u8 = 0;
const REPLY: u8 = 1;
const GAME: u8 = 2;

/// Enough for 24 characters of any living script. It keeps every link within its promised length.
const NAME_BYTES: usize = 72;

impl Link {
    /// What follows `#/link/` in the address.
    pub fn to_payload(&self) -> String {
        let mut writer = Writer(Vec::new());
        match self {
            Self::Challenge { id, name, rules, fleet } => {
                writer.duellist(CHALLENGE, *id, name, *rules, fleet);
            }
            Self::Reply { id, name, rules, fleet, challenge, hunt } => {
                writer.duellist(REPLY, *id, name, *rules, fleet);
                writer.id(*challenge);
                writer.field(&hunt.to_bytes());
            }
            Self::Game(Finished { game, against, names, hinted }) => {
                let kind = Against::ALL.iter().take_while(|&other| other != against).count();
                writer.0.extend([GAME, kind as u8, u8::from(*hinted)]);
                names.iter().for_each(|name| writer.name(name));
                writer.field(&game.to_bytes());
            }
        }
        envelope::seal(writer.0)
    }

    pub fn from_payload(payload: &str) -> Result<Self, LinkError> {
        let bytes = envelope::open(payload)?;
        let reader = &mut Reader(&bytes);
        let link = match reader.byte()? {
            kind @ (CHALLENGE | REPLY) => {
                let (id, name, fire_again) = (reader.id()?, reader.name()?, reader.byte()? != 0);
                let fleet =
                    reader.game()?.hunt(Side::One).ok_or(LinkError::Illegal)?.fleet().clone();
                let rules = Rules::new(fleet.mode()).with_fire_again(fire_again);
                if kind == CHALLENGE {
                    Self::Challenge { id, name, rules, fleet }
                } else {
                    let (challenge, hunt) = (reader.id()?, reader.game()?);
                    Self::Reply { id, name, rules, fleet, challenge, hunt }
                }
            }
            GAME => Self::Game(Finished {
                against: *Against::ALL
                    .get(usize::from(reader.byte()?))
                    .ok_or(LinkError::Illegal)?,
                hinted: reader.byte()? != 0,
                names: [reader.name()?, reader.name()?],
                game: reader.game()?,
            }),
            _ => return Err(LinkError::Illegal),
        };
        if reader.0.is_empty() && link.is_sound() { Ok(link) } else { Err(LinkError::Illegal) }
    }

    fn is_sound(&self) -> bool {
        match self {
            Self::Challenge { .. } => true,
            Self::Reply { rules, hunt, .. } => {
                hunt.rules().mode == rules.mode
                    && hunt.outcome().is_some()
                    && hunt.hunt(Side::Two).is_none()
            }
            Self::Game(finished) => finished.is_sound(),
        }
    }
}

struct Writer(Vec<u8>);

impl Writer {
    fn duellist(&mut self, kind: u8, id: Id, name: &Name, rules: Rules, fleet: &Fleet) {
        self.0.push(kind);
        self.id(id);
        self.name(name);
        self.0.push(rules.fire_again.into());
        self.field(&Game::solo(fleet.clone()).to_bytes());
    }

    fn id(&mut self, id: Id) {
        self.0.extend(id.0.to_le_bytes());
    }

    fn name(&mut self, name: &Name) {
        let name = name.as_str();
        self.field(&name.as_bytes()[..name.floor_char_boundary(NAME_BYTES)]);
    }

    fn field(&mut self, bytes: &[u8]) {
        self.0.extend((bytes.len() as u16).to_le_bytes());
        self.0.extend(bytes);
    }
}

struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn array<const N: usize>(&mut self) -> Result<[u8; N], LinkError> {
        let (bytes, rest) = self.0.split_first_chunk().ok_or(LinkError::Illegal)?;
        self.0 = rest;
        Ok(*bytes)
    }

    fn byte(&mut self) -> Result<u8, LinkError> {
        self.array().map(u8::from_le_bytes)
    }

    fn id(&mut self) -> Result<Id, LinkError> {
        self.array().map(u64::from_le_bytes).map(Id)
    }

    fn field(&mut self) -> Result<&[u8], LinkError> {
        let length = usize::from(u16::from_le_bytes(self.array()?));
        self.0.split_off(..length).ok_or(LinkError::Illegal)
    }

    fn name(&mut self) -> Result<Name, LinkError> {
        str::from_utf8(self.field()?).map(Name::new).map_err(|_| LinkError::Illegal)
    }

    fn game(&mut self) -> Result<Game, LinkError> {
        Game::from_bytes(self.field()?).map_err(|error| match error {
            RecordError::Newer => LinkError::Newer,
            _ => LinkError::Illegal,
        })
    }
}
