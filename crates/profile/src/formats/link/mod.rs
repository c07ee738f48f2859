//! Invites, duels, races and finished games as links. Each is complete in itself; `docs/formats.md` has the layout.

mod envelope;
mod payload;

use std::mem;

use battleship_core::{BySide, Fleet, Game, RecordError, Rules, Side, TurnRule, Weapon};
use battleship_live::{Invite, Protocol};
use battleship_voyage::Mission;

use crate::{
    game::{
        against::Against,
        finished::Finished,
        race::{Course, Race, RaceResult},
    },
    id::Id,
    name::Name,
};

#[cfg(test)]
pub use envelope::encode;
pub use payload::{as_sent, find_payload, with_joints};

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
    Live(Invite),
    Race(Id, Race),
    /// The reply to a race. It holds no fleet.
    RaceResult(RaceResult),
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
const LIVE: u8 = 3;
const RACE: u8 = 4;
const RACE_RESULT: u8 = 5;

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
            Self::Game(finished) => {
                let kind =
                    Against::ALL.iter().take_while(|&&other| other != finished.against()).count();
                writer.0.extend([GAME, kind as u8, u8::from(finished.hinted)]);
                Side::BOTH.into_iter().for_each(|side| writer.name(&finished.names[side]));
                writer.field(&finished.game().to_bytes());
            }
            Self::Live(invite) => {
                writer.0.push(LIVE);
                writer.0.extend(invite.to_bytes());
            }
            Self::Race(id, race) => {
                let (hunt, given, weapons) = race.parts();
                writer.0.extend([RACE, given as u8]);
                writer.0.extend(Weapon::ALL.map(|it| u8::from(weapons.contains(&it))));
                writer.id(*id);
                writer.name(&race.name);
                writer.field(&hunt.to_bytes());
                writer.mission(race.mission);
            }
            Self::RaceResult(RaceResult { names, turns, turns_to_beat, course }) => {
                writer.0.push(RACE_RESULT);
                Side::BOTH.into_iter().for_each(|side| writer.name(&names[side]));
                writer
                    .0
                    .extend([turns.unwrap_or(0), *turns_to_beat].map(u16::to_le_bytes).concat());
                if let Some(Course { id, setup, mission }) = *course {
                    writer.id(id);
                    writer.field(setup.to_string().as_bytes());
                    writer.mission(mission);
                }
            }
        }
        let version = match self {
            Self::Live(invite) if invite.protocol() > Protocol::One => 3,
            Self::Race(..) | Self::RaceResult(_) => 4,
            Self::Live(_) => 2,
            Self::Game(finished) if finished.against() == Against::Live => 2,
            _ => 1,
        };
        envelope::encode(version, writer.0)
    }

    /// Reads the link in an address or a pasted message.
    pub fn find(text: &str) -> Result<Self, LinkError> {
        Self::from_payload(&find_payload(text)?)
    }

    pub fn from_payload(payload: &str) -> Result<Self, LinkError> {
        let bytes = envelope::decode(payload)?;
        let reader = &mut Reader(&bytes);
        let link = match reader.byte()? {
            kind @ (CHALLENGE | REPLY) => {
                let (id, name, fire_again) = (reader.id()?, reader.name()?, reader.byte()? != 0);
                let fleet = reader.game()?.fleet(Side::Two).ok_or(LinkError::Illegal)?.clone();
                let rules = Rules::of(fleet.setup()).with_fire_again(fire_again);
                if kind == CHALLENGE {
                    Some(Self::Challenge { id, name, rules, fleet })
                } else {
                    let (challenge, hunt) = (reader.id()?, reader.game()?);
                    let battle = hunt.battle();
                    (battle.setup() == rules.setup()
                        && battle.is_solo()
                        && battle.outcome().is_some())
                    .then_some(Self::Reply { id, name, rules, fleet, challenge, hunt })
                }
            }
            GAME => {
                let against = Against::ALL.get(usize::from(reader.byte()?));
                let (hinted, names) =
                    (reader.byte()? != 0, BySide::new(reader.name()?, reader.name()?));
                let game = reader.game()?;
                against
                    .and_then(|&against| Finished::new(game, against, names, hinted))
                    .map(Self::Game)
            }
            LIVE => Invite::from_bytes(mem::take(&mut reader.0)).map(Self::Live),
            RACE => {
                let (given, offered) = (reader.byte()?.into(), reader.array::<3>()?);
                let weapons = Weapon::ALL.into_iter().zip(offered).filter(|&(_, flag)| flag != 0);
                let weapons: Vec<_> = weapons.map(|(weapon, _)| weapon).collect();
                let (id, name, hunt) = (reader.id()?, reader.name()?, reader.game()?);
                let (race, mission) = (Race::new(name, hunt, given, &weapons), reader.mission()?);
                race.map(|race| Self::Race(id, race.in_mission(mission)))
            }
            RACE_RESULT => {
                let names = BySide::new(reader.name()?, reader.name()?);
                let (turns, turns_to_beat) =
                    (Some(reader.number()?).filter(|&it| it > 0), reader.number()?);
                let course = (!reader.0.is_empty()).then(|| reader.course()).transpose()?;
                Some(Self::RaceResult(RaceResult { names, turns, turns_to_beat, course }))
            }
            _ => None,
        };
        link.filter(|_| reader.0.is_empty()).ok_or(LinkError::Illegal)
    }
}

struct Writer(Vec<u8>);

impl Writer {
    fn duellist(&mut self, kind: u8, id: Id, name: &Name, rules: Rules, fleet: &Fleet) {
        self.0.push(kind);
        self.id(id);
        self.name(name);
        self.0.push((rules.turn() == TurnRule::Again).into());
        self.field(&Game::solo(fleet.clone()).to_bytes());
    }

    fn id(&mut self, id: Id) {
        self.0.extend(id.0.to_le_bytes());
    }

    fn name(&mut self, name: &Name) {
        let name = name.as_str();
        self.field(&name.as_bytes()[..name.floor_char_boundary(NAME_BYTES)]);
    }

    /// It comes last, so none is written as nothing.
    fn mission(&mut self, mission: Option<Mission>) {
        if let Some(mission) = mission {
            self.field(mission.id().as_bytes());
        }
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

    fn number(&mut self) -> Result<u16, LinkError> {
        self.array().map(u16::from_le_bytes)
    }

    fn id(&mut self) -> Result<Id, LinkError> {
        self.array().map(u64::from_le_bytes).map(Id)
    }

    fn field(&mut self) -> Result<&[u8], LinkError> {
        let length = usize::from(self.number()?);
        self.0.split_off(..length).ok_or(LinkError::Illegal)
    }

    fn text(&mut self) -> Result<&str, LinkError> {
        str::from_utf8(self.field()?).map_err(|_| LinkError::Illegal)
    }

    fn name(&mut self) -> Result<Name, LinkError> {
        self.text().map(Name::new)
    }

    /// A mission that only a later release has goes unnamed.
    fn mission(&mut self) -> Result<Option<Mission>, LinkError> {
        if self.0.is_empty() { Ok(None) } else { self.text().map(Mission::find) }
    }

    fn course(&mut self) -> Result<Course, LinkError> {
        let (id, setup) = (self.id()?, self.text()?.parse().map_err(|_| LinkError::Illegal)?);
        Ok(Course { id, setup, mission: self.mission()? })
    }

    fn game(&mut self) -> Result<Game, LinkError> {
        Game::from_bytes(self.field()?).map_err(|error| match error {
            RecordError::Newer => LinkError::Newer,
            _ => LinkError::Illegal,
        })
    }
}
